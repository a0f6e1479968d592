/** The server reads a photo at this size. */
const LONG_SIDE = 1600;
const QUALITY = 0.92;

export interface Shrunk {
  file: Blob;
  /** A data URL, since the page's policy allows no blob. None if this browser cannot show it. */
  url?: string;
}

/** Small and upright. A file that this browser cannot decode, such as HEIC, stays as it is. */
export async function shrink(file: Blob): Promise<Shrunk> {
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return { file };
  const scale = Math.min(1, LONG_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const context = canvas.getContext('2d')!;
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  const url = canvas.toDataURL('image/jpeg', QUALITY);
  const bytes = Uint8Array.from(atob(url.split(',')[1]!), (letter) => letter.charCodeAt(0));
  return { file: new Blob([bytes], { type: 'image/jpeg' }), url };
}
