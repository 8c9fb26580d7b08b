// A course's files need the token, which never goes in an address. So the page fetches each one, and shows it from a blob.
import { Problem } from "../../../../client/client.ts";
import type { Session } from "../session/session.ts";

const SVG = "image/svg+xml";
/** A blob has the page's origin. Opened in a tab, these types run no script. */
const INERT_TYPE = /^(image\/(png|jpeg|gif|webp|avif|bmp)|(audio|video)\/[\w-]+|application\/pdf)$/;

/** Fetches one of the course's files, as a blob that is safe to open. */
export async function fetchFile({ course, token }: Session, name: string): Promise<Blob> {
  const address = `/v1/courses/${encodeURIComponent(course)}/files/${encodeURIComponent(name)}`;
  const response = await fetch(address, { headers: { Authorization: `Bearer ${token}` } });
  if (!response.ok) throw new Problem(response.status);
  const blob = await response.blob();
  if (blob.type === SVG) return frameSVG(blob);
  return INERT_TYPE.test(blob.type) ? blob : new Blob([blob], { type: "application/octet-stream" });
}

/**
 * An SVG runs no script and loads nothing while it is a picture, but it does once it is opened in a tab of its own.
 * So it is put in an SVG that holds nothing else, where it stays a picture.
 */
async function frameSVG(svg: Blob): Promise<Blob> {
  const picture = new Image();
  picture.src = await dataAddressOf(svg);
  await picture.decode();
  // An SVG may state no size, and this is the one that browsers then give it.
  const width = picture.naturalWidth || 300;
  const height = picture.naturalHeight || 150;
  const size = `width="${width}" height="${height}"`;
  const root = `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}">`;
  return new Blob([`${root}<image ${size} href="${picture.src}"/></svg>`], { type: SVG });
}

function dataAddressOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
