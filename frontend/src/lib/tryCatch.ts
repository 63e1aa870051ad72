/** What a function returns or throws, for a screen that shows either. */
export function tryCatch<Value>(compute: () => Value): { value?: Value; error: Error | null } {
  try {
    return { value: compute(), error: null };
  } catch (error) {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }
}
