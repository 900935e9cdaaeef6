// In the oldest JavaScript, and apart from the studio's own, which an old browser cannot even parse.
/* global document, window */
(function () {
  var studio = document.getElementById('studio');
  // The last of what the studio needs to have come to Chrome, Firefox and Safari.
  var isRecent =
    window.URL &&
    URL.canParse &&
    window.AbortSignal &&
    AbortSignal.any &&
    window.Intl &&
    Intl.Segmenter &&
    window.WebAssembly;
  if (isRecent) return;
  document.getElementById('too-old').hidden = false;
  studio.parentNode.removeChild(studio);
})();
