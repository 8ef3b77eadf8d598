//! libcrux's ML-KEM and ML-DSA for JavaScript, with a class for each parameter set. A pair of
//! results comes back as one array: the public part, then the secret one.
use libcrux_ml_dsa::{MLDSASignature, MLDSASigningKey, MLDSAVerificationKey};
use wasm_bindgen::prelude::*;

fn sized<const LENGTH: usize>(bytes: &[u8]) -> [u8; LENGTH] {
    bytes.try_into().unwrap()
}

macro_rules! kem {
    ($class:ident, $set:ident, $pair:ident) => {
        use libcrux_ml_kem::$set;

        /// An instance is a held key, in libcrux's unpacked form.
        #[wasm_bindgen]
        #[derive(Default)]
        pub struct $class($set::portable::unpacked::$pair);

        #[wasm_bindgen]
        impl $class {
            pub fn generate(random: &[u8]) -> Vec<u8> {
                let pair = $set::generate_key_pair(sized(random));
                [&pair.pk()[..], &pair.sk()[..]].concat()
            }

            pub fn encapsulate(key: &[u8], random: &[u8]) -> Vec<u8> {
                let (ciphertext, secret) = $set::encapsulate(&sized(key).into(), sized(random));
                [ciphertext.as_ref(), &secret].concat()
            }

            pub fn decapsulate(key: &[u8], ciphertext: &[u8]) -> Vec<u8> {
                $set::decapsulate(&sized(key).into(), &sized(ciphertext).into()).into()
            }

            pub fn hold(key: &[u8]) -> Self {
                let mut held = Self::default();
                $set::portable::unpacked::key_pair_from_private_mut(
                    &sized(key).into(),
                    &mut held.0,
                );
                held
            }

            #[wasm_bindgen(js_name = encapsulateHeld)]
            pub fn encapsulate_held(&self, random: &[u8]) -> Vec<u8> {
                let (ciphertext, secret) =
                    $set::portable::unpacked::encapsulate(self.0.public_key(), sized(random));
                [ciphertext.as_ref(), &secret].concat()
            }

            #[wasm_bindgen(js_name = decapsulateHeld)]
            pub fn decapsulate_held(&self, ciphertext: &[u8]) -> Vec<u8> {
                $set::portable::unpacked::decapsulate(&self.0, &sized(ciphertext).into()).into()
            }
        }
    };
}

kem!(MlKem512, mlkem512, MlKem512KeyPairUnpacked);
kem!(MlKem768, mlkem768, MlKem768KeyPairUnpacked);
kem!(MlKem1024, mlkem1024, MlKem1024KeyPairUnpacked);

macro_rules! signature {
    ($class:ident, $set:ident) => {
        use libcrux_ml_dsa::$set;

        #[wasm_bindgen]
        pub struct $class;

        #[wasm_bindgen]
        impl $class {
            pub fn generate(random: &[u8]) -> Vec<u8> {
                let pair = $set::generate_key_pair(sized(random));
                [
                    pair.verification_key.as_slice(),
                    pair.signing_key.as_slice(),
                ]
                .concat()
            }

            pub fn sign(key: &[u8], message: &[u8], random: &[u8]) -> Vec<u8> {
                let key = MLDSASigningKey::new(sized(key));
                $set::sign(&key, message, &[], sized(random))
                    .unwrap()
                    .as_slice()
                    .into()
            }

            pub fn verify(key: &[u8], message: &[u8], signature: &[u8]) -> bool {
                let key = MLDSAVerificationKey::new(sized(key));
                $set::verify(&key, message, &[], &MLDSASignature::new(sized(signature))).is_ok()
            }
        }
    };
}

signature!(MlDsa44, ml_dsa_44);
signature!(MlDsa65, ml_dsa_65);
signature!(MlDsa87, ml_dsa_87);
