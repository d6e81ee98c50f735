/**
 * Tells texts apart without keeping them. Plain HTTP offers no `crypto.subtle`.
 * @param {string} text
 */
export function digestOf(text) {
  let digest = 0;
  for (let index = 0; index < text.length; index++)
    digest = (Math.imul(digest, 31) + text.charCodeAt(index)) | 0;
  return digest;
}
