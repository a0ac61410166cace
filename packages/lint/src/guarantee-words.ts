export const EMPTY_REASON = 'No input passes its check, so it says nothing of any run.';
