import { useLayoutEffect, useState, type RefObject } from "react";

/** Stands in where nothing is laid out, as in a closed fold. */
const USUAL_WIDTH = 900;
/** A drawing needs room for its margins, however small the window is. */
const LEAST_WIDTH = 200;

/** An element's width in pixels, with any scroll bar of its own. */
export function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth(element.current?.offsetWidth ?? 0);
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return Math.max(LEAST_WIDTH, width || USUAL_WIDTH);
}
