// @ts-check
// The script of the pages that worker/lti draws. Their <main> names a step, and holds what that needs.
// It is served as it stands, since those pages cannot know the name of a built file.

/** Canvas's mobile apps never reply. */
const LONG_WAIT_MS = 3000;
const BRIEF_WAIT_MS = 300;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const { step = "", key, proof, next = "", target, origin = "" } = main.dataset;
const form = /** @type {HTMLFormElement} */ (main.querySelector("form"));

/** @type {Record<string, () => unknown>} */
const steps = {
  /** Goes on to the platform if the proof of this login is kept, and otherwise offers a new window. */
  async login() {
    const isInCookie = hasCookie();
    // A cookie that is kept may still be withheld from the launch, so the platform is given the proof either way.
    const isStored = await askPlatform("lti.put_data", proof, isInCookie ? BRIEF_WAIT_MS : LONG_WAIT_MS);
    if (isInCookie || isStored) return location.replace(next);
    main.querySelector("#waiting")?.remove();
    main.querySelector("#offer")?.removeAttribute("hidden");
  },

  /** Posts the launch again with the proof, or with none so that the server says what is wrong. */
  async launch() {
    const reply = await askPlatform("lti.get_data");
    form.proof.value = reply?.value ?? "";
    form.submit();
  },

  submit: () => form.submit(),

  close: () => (opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*"),
};

function hasCookie() {
  try {
    return document.cookie.includes(`__Host-${key}=`);
  } catch {
    return false;
  }
}

/**
 * Resolves to the reply of the platform's storage, or to undefined if there is none in time.
 * @param {string} subject
 * @param {string} [value]
 * @returns {Promise<{ value?: string } | undefined>}
 */
async function askPlatform(subject, value, waitMs = LONG_WAIT_MS) {
  if (!target) return undefined;
  const id = `${subject}/${key}`;
  return new Promise((resolve) => {
    addEventListener("message", ({ origin: sender, data }) => {
      const isReply = sender === origin && data?.subject === `${subject}.response` && data.message_id === id;
      if (isReply) resolve(data.error ? undefined : data);
    });
    setTimeout(resolve, waitMs);
    storageFrame().postMessage({ subject, key, value, message_id: id }, origin);
  });
}

/** @returns {Window} */
function storageFrame() {
  try {
    return target === "_parent" ? parent : (Reflect.get(parent.frames, String(target)) ?? parent);
  } catch {
    // Asking another site's window for a frame that it lacks throws. Canvas's editor may lack it.
    return parent;
  }
}

steps[step]?.();
