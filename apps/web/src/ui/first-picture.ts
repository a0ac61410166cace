/** Resolves once the first picture has had the network to itself. */
export async function afterFirstPicture(): Promise<void> {
  // A tab in the background paints nothing.
  await new Promise((painted) => (document.hidden ? painted(0) : requestAnimationFrame(() => setTimeout(painted))));
  await document.fonts.ready;
}
