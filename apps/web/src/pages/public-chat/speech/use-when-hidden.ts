import { type RefCallback, useCallback, useEffect, useRef } from 'react';

/** A ref that tells when its element is removed or out of sight. A closed bubble's page lives on, and is told nothing. */
export function useWhenHidden(onHidden: () => void): RefCallback<Element> {
  const latest = useRef(onHidden);
  useEffect(() => {
    latest.current = onHidden;
  });
  return useCallback((element: Element) => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.at(-1)?.isIntersecting === false) latest.current();
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      latest.current();
    };
  }, []);
}
