/** What fits a chat bubble. */
export const MAX_ANSWER_LENGTH = 900;
export const MAX_QUESTION_LENGTH = 300;
export const MAX_WELCOME_LENGTH = 500;
export const MAX_PROMPTS = 8;
export const MAX_PROMPT_LENGTH = 120;
