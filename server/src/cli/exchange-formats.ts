export const EXCHANGE_FORMATS = ["brat", "knp", "jsonl"] as const;
export type ExchangeFormat = (typeof EXCHANGE_FORMATS)[number];

export const EXTENSIONS: Readonly<Record<ExchangeFormat, string>> = {
  brat: ".ann",
  knp: ".knp",
  jsonl: ".jsonl",
};
