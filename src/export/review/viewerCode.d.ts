declare module 'virtual:review-viewer' {
  const code: { readonly script: string; readonly style: string };
  export default code;
}
