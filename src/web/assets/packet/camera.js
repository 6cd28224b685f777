// Photographs papers with the device's camera, one after another.

import { button, counted, h } from "../dom.js";
import { Failure, dialog } from "../messages.js";

/** A camera gives the nearest that it can. */
const WANTED = { facingMode: "environment", width: { ideal: 4096 }, height: { ideal: 3072 } };
/** Along the longer side, in pixels. A whole page in fewer is seldom read. */
const ENOUGH = 1600;

export const HAS_CAMERA = "mediaDevices" in navigator;

async function start() {
  try {
    return await navigator.mediaDevices.getUserMedia({ video: WANTED });
  } catch {
    const remarks = [
      "allow it in the browser’s address bar and close other programs that use it; or choose photos as files",
    ];
    throw new Failure({ text: "no camera can be used", place: null, remarks });
  }
}

/** @param {HTMLVideoElement} video @param {string} name */
async function photograph(video, name) {
  const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight);
  canvas.getContext("2d")?.drawImage(video, 0, 0);
  return new File([await canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 })], name);
}

/**
 * Each photo is read and saved as it is taken. It ends when all have been.
 * @param {(photo: File) => Promise<string>} read It says what came of one.
 * @returns {Promise<number>} How many were taken.
 */
export async function takePhotos(read) {
  const stream = await start();
  const video = h("video", { class: "camera", autoplay: true, playsinline: true, "aria-label": "Camera" });
  const advice = h("p", "help", "Fill the picture with one page, with the marks round its edge in sight.");
  const status = h("p", { role: "status" });
  const time = new Date().toLocaleString("sv").replaceAll(":", ".");
  /** @type {Promise<unknown>[]} */
  const readings = [];
  const take = () => {
    const taken = counted(readings.length + 1, "photo");
    status.textContent = `${taken} taken. Reading…`;
    const reading = photograph(video, `camera ${time} ${readings.length + 1}.jpg`).then(read);
    readings.push(reading);
    void reading.then((outcome) => readings.at(-1) === reading && (status.textContent = `${taken} taken. ${outcome}`));
  };
  const shutter = button("Take a photo", take, { class: "button primary", disabled: true });
  video.srcObject = stream;
  video.onloadeddata = () => {
    shutter.disabled = false;
    shutter.focus();
    if (Math.max(video.videoWidth, video.videoHeight) >= ENOUGH) return;
    advice.append(" This camera’s pictures may be too coarse to read: a phone or a copier does better.");
  };
  await dialog("Photograph the papers", (close) => [
    video,
    advice,
    status,
    h(
      "div",
      "row end",
      button("Done", () => close()),
      shutter,
    ),
  ]);
  stream.getTracks().forEach((track) => track.stop());
  await Promise.all(readings);
  return readings.length;
}
