declare module 'virtual:review-viewer' {
  const code: import('./writeReviewPage').ViewerCode;
  export default code;
}
