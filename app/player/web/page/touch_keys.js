// On a touch screen, the keys that the game reads become buttons.

/** Each direction's key, its twin among the letters, its sign, and its row and column in the cluster. */
const directions = [
  { key: "Left", twin: "A", sign: "←", place: "2 / 1" },
  { key: "Right", twin: "D", sign: "→", place: "2 / 3" },
  { key: "Up", twin: "W", sign: "↑", place: "1 / 2" },
  { key: "Down", twin: "S", sign: "↓", place: "2 / 2" },
];

/** @param {string} key As scripts name it. @returns {string} As a KeyboardEvent's `code` names it. */
function codeOf(key) {
  if (key.length === 1) {
    return /\d/.test(key) ? `Digit${key}` : `Key${key}`;
  }
  const isArrow = directions.some((direction) => direction.key === key);
  return isArrow ? `Arrow${key}` : { Shift: "ShiftLeft", Ctrl: "ControlLeft" }[key] ?? key;
}

/** @param {string} key @param {string} label @returns {HTMLButtonElement} */
function touchButton(key, label) {
  const button = document.createElement("button");
  button.textContent = label;
  button.tabIndex = -1;
  button.setAttribute("aria-label", key);
  /** @param {boolean} isDown @returns {void} */
  const hold = (isDown) => {
    if (button.classList.contains("held") !== isDown) {
      button.classList.toggle("held", isDown);
      window.dispatchEvent(new KeyboardEvent(isDown ? "keydown" : "keyup", { code: codeOf(key) }));
    }
  };
  button.onpointerdown = (event) => {
    button.releasePointerCapture(event.pointerId); // So that a thumb can slide from one button to the next.
    hold(true);
  };
  button.onpointerenter = (event) => hold(event.buttons !== 0);
  button.onpointerup = button.onpointerleave = button.onpointercancel = () => hold(false);
  return button;
}

/**
 * The buttons show after a touch, and hide when a real key is pressed.
 * @param {Record<string, string>} keys @param {HTMLElement} arrows @param {HTMLElement} actions @returns {void}
 */
function addTouchKeys(keys, arrows, actions) {
  const others = new Set(Object.keys(keys));
  const hasCluster = directions.filter(({ twin }) => others.has(twin)).length >= 2;
  const hasArrows = directions.some(({ key }) => others.has(key));
  for (const { key, twin, sign, place } of directions) {
    const isTwin = others.has(twin) && (others.has(key) || (hasCluster && !hasArrows));
    if (others.has(key) || isTwin) {
      arrows.appendChild(touchButton(others.has(key) ? key : twin, sign)).style.gridArea = place;
      others.delete(key);
    }
    if (isTwin) {
      others.delete(twin);
    }
  }
  actions.append(...[...others].map((key) => touchButton(key, keys[key])));

  /** @param {boolean} isShown @returns {void} */
  const show = (isShown) => {
    arrows.hidden = actions.hidden = !isShown;
  };
  show(matchMedia("(pointer: coarse)").matches);
  addEventListener("touchstart", () => show(true), { capture: true, passive: true });
  addEventListener("keydown", (event) => event.isTrusted && show(false), true);
}
