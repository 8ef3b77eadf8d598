const lac = (level, messageBytes, digest) => ({
  kind: 'kem',
  subpath: 'lac',
  exportName: `lac${level}`,
  id: `lac${level}`,
  vectors: `lac${level}`,
  nistCalls: { default: { keygen: [32], encapsulate: [messageBytes] } },
  digest,
  forResearch: true,
  rejectionIsUnspecified: true,
});

export default [
  lac(128, 16, 'e4fe713a90b3dfa7117d66fdfdcae2126df0cef25bbf8d96556767fe6ce808f4'),
  lac(192, 32, 'dc7f52b853dc30a4d1aae94d58e3ebdbcce97d302295a2b92494e76002e39934'),
  lac(256, 32, 'c25211d8f5e2fac9e3bdccb5c2754535bbb00df1e1420093ecfb01e6f706be72'),
];
