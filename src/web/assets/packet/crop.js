// A part of a scanned page.

import { fileAddress } from "../api.js";
import { h } from "../dom.js";
import { showFile } from "../face.js";

/** @import {CropView} from "../types.js" */
/** @import {Store} from "./store.js" */

const PIXELS_PER_MM = 6;
const TALLEST_PIXELS = 320;

/** @param {Store} store @param {string} picture Its path within the packet's folder. */
export function pictureAddress(store, picture) {
  return fileAddress(`${store.path}/${picture}`, true);
}

/** It is a link to its whole page. @param {Store} store @param {CropView} crop */
export function cropOf(store, { picture, paper, part }) {
  const src = pictureAddress(store, picture);
  const percent = (/** @type {number} */ share) => `${100 * share}%`;
  const image = h("img", { alt: "What was written", loading: "lazy" });
  showFile(image, src);
  Object.assign(image.style, {
    width: percent(paper.w / part.w),
    left: percent(-part.x / part.w),
    top: percent(-part.y / part.h),
  });
  const link = h(
    "a",
    { class: "crop", href: src, target: "_blank", title: "Open the whole page", tabindex: -1 },
    image,
  );
  link.style.width = `${part.w * Math.min(PIXELS_PER_MM, TALLEST_PIXELS / part.h)}px`;
  link.style.aspectRatio = `${part.w} / ${part.h}`;
  return link;
}
