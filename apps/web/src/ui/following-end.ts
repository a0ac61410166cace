/** In pixels. Rounding moves a scroller this far when nobody has scrolled. */
const SLACK = 8;
const FOLLOWING = 'data-following';

export function isFollowing(scroller: HTMLElement): boolean {
  return scroller.hasAttribute(FOLLOWING);
}

export function stopFollowing(scroller: HTMLElement): void {
  scroller.removeAttribute(FOLLOWING);
}

/**
 * Keeps a scroller at its end as its one child grows, unless the reader has scrolled away. With `fromStart` it stays
 * where it is until they press End. Gives the function that stops it.
 */
export function followEnd(scroller: HTMLElement, fromStart: boolean): () => void {
  let endTop = 0;
  const goToEnd = (): void => {
    scroller.toggleAttribute(FOLLOWING, true);
    scroller.scrollTop = scroller.scrollHeight;
    endTop = scroller.scrollTop;
  };
  const notePlace = (): void => {
    const { scrollTop, scrollHeight, clientHeight } = scroller;
    // Behind another tab it has no place.
    if (clientHeight === 0) return;
    if (scrollHeight - clientHeight - scrollTop <= SLACK) {
      endTop = scrollTop;
      if (!fromStart) scroller.toggleAttribute(FOLLOWING, true);
    } else if (scrollTop < endTop - SLACK) stopFollowing(scroller);
  };
  // The browser would glide to where the ends were before the rows on the way were measured.
  const jump = (event: KeyboardEvent): void => {
    if (event.target !== scroller || (event.key !== 'Home' && event.key !== 'End')) return;
    event.preventDefault();
    if (event.key === 'End') goToEnd();
    else scroller.scrollTop = 0;
  };
  const sizes = new ResizeObserver(() => {
    notePlace();
    if (isFollowing(scroller)) goToEnd();
  });
  for (const element of [scroller, ...scroller.children]) sizes.observe(element);
  scroller.addEventListener('scroll', notePlace);
  scroller.addEventListener('keydown', jump);
  if (!fromStart) goToEnd();
  return () => {
    sizes.disconnect();
    scroller.removeEventListener('scroll', notePlace);
    scroller.removeEventListener('keydown', jump);
    stopFollowing(scroller);
  };
}
