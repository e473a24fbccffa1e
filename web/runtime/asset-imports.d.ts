// Resolved by tools/build/assets.ts.
declare module 'asset:*' {
  const asset: import('./load.ts').Asset;
  export default asset;
}
