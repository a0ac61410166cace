export const STM_EXPLAINED = '“stm” is short-term memory: the scratchpad where a run’s steps leave their results.';
