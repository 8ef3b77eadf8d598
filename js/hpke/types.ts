// The `hpke` package's interfaces, as far as we fill them in. Importing its types instead would
// break the CommonJS build's, since it is an ES module.

/** A key for HPKE. It cannot be cloned: store what the suite's `Serialize…Key` methods return. */
export interface HpkeKey {
  readonly algorithm: { readonly name: string };
  readonly type: 'public' | 'private';
  readonly extractable: boolean;
}

export interface HpkeKeyPair {
  readonly publicKey: HpkeKey;
  readonly privateKey: HpkeKey;
}

export interface HpkeKem {
  readonly id: number;
  readonly type: 'KEM';
  readonly name: string;
  readonly Nsecret: number;
  readonly Nenc: number;
  readonly Npk: number;
  readonly Nsk: number;
  GenerateKeyPair(extractable: boolean): Promise<HpkeKeyPair>;
  DeriveKeyPair(ikm: Uint8Array, extractable: boolean): Promise<HpkeKeyPair>;
  SerializePublicKey(key: HpkeKey): Promise<Uint8Array>;
  DeserializePublicKey(key: Uint8Array): Promise<HpkeKey>;
  SerializePrivateKey(key: HpkeKey): Promise<Uint8Array>;
  DeserializePrivateKey(key: Uint8Array, extractable: boolean): Promise<HpkeKey>;
  Encap(publicKey: HpkeKey): Promise<{ shared_secret: Uint8Array; enc: Uint8Array }>;
  Decap(enc: Uint8Array, privateKey: HpkeKey): Promise<Uint8Array>;
}
