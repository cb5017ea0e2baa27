// A classic script in old syntax, so that it runs where the page's modules cannot.

/** The newest things that the page needs: look-behind came with Safari 16.4, dvh with Chrome 108. */
function browserCanPlay() {
  try {
    // biome-ignore lint/complexity/useRegexLiterals: a literal would stop an old browser's parser.
    const looksBehind = new RegExp("(?<=a)b").test("ab");
    const hasMethods = "timeout" in AbortSignal && "findLastIndex" in Array.prototype;
    return looksBehind && hasMethods && CSS.supports("height", "1dvh");
  } catch (_error) {
    return false;
  }
}

if (!browserCanPlay()) {
  document.body.className = "too-old";
  /** @type {HTMLElement} */ (document.getElementById("too-old")).removeAttribute("hidden");
}
