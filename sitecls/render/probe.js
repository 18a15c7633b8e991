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
  const { fetch } = window;
  window.fetch = (...request) => {
    const answer = fetch(...request);
    const done = () => waits.delete(answer);
    waits.add(answer);
    answer.then(done, done);
    return answer;
  };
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

  window.sitecls_probe = () => {
    scrollTo({ top: 1e9, behavior: "instant" });  // brings out the lists that load as the reader comes to them
    const isWaiting = document.readyState !== "complete" || pressMore() || waits.size > 0;
    return [document.documentElement?.outerHTML.length ?? 0, isWaiting];
  };
}
