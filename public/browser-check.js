// In the oldest JavaScript, and apart from the pages' own, which an old browser cannot even parse.
/* global document, window */
(function () {
  // The last of what Petsmith needs to have come to Chrome, Firefox and Safari.
  var isRecent =
    window.URL &&
    URL.canParse &&
    window.AbortSignal &&
    AbortSignal.any &&
    window.Intl &&
    Intl.Segmenter &&
    window.WebAssembly;
  if (isRecent) return;
  document.body.innerHTML =
    '<main><h1>Petsmith needs a newer browser</h1>' +
    '<p>Use Chrome or Edge 120, Firefox 125, Safari 17.4, or any later one, with WebAssembly turned on. ' +
    'Your saved pets are untouched.</p>' +
    '<p lang="zh-Hans">Petsmith 需要更新的浏览器：Chrome 或 Edge 120、Firefox 125、Safari 17.4 及以上，' +
    '并启用 WebAssembly。你保存的宠物不受影响。</p></main>';
  // So that the page's own script never runs, and never opens what is saved.
  window.stop();
})();
