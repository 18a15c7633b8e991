// Runs before a page's own scripts. `sitecls_probe()` gives the page's size, and whether it is waiting for something.
{
  const LONGEST_WAIT = 3500;  // milliseconds; a later timer is not building the page
  const { setTimeout, clearTimeout } = window;
  const waits = new Set();

  // Each page is met as by a first visitor, whatever was played before it.
  try {
    if (window === top) for (const storage of [localStorage, sessionStorage]) storage.clear();
  } catch {}

  for (const name of ["setTimeout", "setInterval"]) {
    const start = window[name];
    window[name] = (action, delay, ...rest) => {
      const timer = start(action, delay, ...rest);
      if (!(delay > LONGEST_WAIT)) {
        waits.add(timer);
        setTimeout(() => waits.delete(timer), delay);
      }
      return timer;
    };
  }
  window.clearTimeout = window.clearInterval = (timer) => {
    waits.delete(timer);
    clearTimeout(timer);
  };

  // A request takes a moment to reach the crawler, and its answer to come back.
  const waitFor = (promise) => {
    const done = () => waits.delete(promise);
    waits.add(promise);
    promise.then(done, done);
    return promise;
  };
  for (const [owner, name] of [[window, "fetch"], [Response.prototype, "json"], [Response.prototype, "text"]]) {
    const start = owner[name];
    owner[name] = function (...request) {
      return waitFor(start.apply(this, request));
    };
  }
  const { send } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.send = function (...body) {
    waits.add(this);
    this.addEventListener("loadend", () => waits.delete(this));
    send.apply(this, body);
  };

  // "Load more" is pressed for as long as it brings more links.
  const MORE = /^(load|show|see|view) (\d+ )?more\b.{0,20}$/i;
  let linksAtLastPress = -1;
  const pressMore = () => {
    const buttons = document.querySelectorAll("button:not(form *), [role=button]:not(a), a:not([href]), a[href='#']");
    const button = [...buttons].findLast((button) => MORE.test(button.textContent.trim()) && !button.disabled);
    if (!button || document.links.length <= linksAtLastPress) return false;
    linksAtLastPress = document.links.length;
    button.click();
    return true;
  };

  // Brings out the lists that load as the reader comes to them. Scripts hear of it only with the next frame.
  const scrollToEnd = () => {
    const before = scrollY;
    scrollTo({ top: 1e9, behavior: "instant" });
    if (scrollY !== before) waitFor(new Promise((resolve) => requestAnimationFrame(resolve)));
  };

  window.sitecls_probe = () => {
    scrollToEnd();
    const isWaiting = document.readyState !== "complete" || pressMore() || waits.size > 0;
    return [document.documentElement?.outerHTML.length ?? 0, isWaiting];
  };
}
