// Measures an element.
import { useLayoutEffect, useState } from "../../vendor/preact.js";

/**
 * @param {{current: Element | null}} element
 * @returns {DOMRectReadOnly | null} Its size, kept up to date. Null until it is laid out.
 */
export function useSize(element) {
  const [size, setSize] = useState(/** @type {DOMRectReadOnly | null} */ (null));
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return size;
}
