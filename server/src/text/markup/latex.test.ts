import { describe, expect, it } from "vitest";
import { CLEAN_SENTENCES, sentencesOf, sourceOf } from "../reading.fixture";

const PAPER = String.raw`\documentclass{jsarticle}
\newcommand{\memo}[1]{後で直す。}
\begin{document}
\section*{駅}\label{sec:駅}
姉は\textbf{駅}で\textcolor{red}{切符}\cite[p.~3]{a}を% 本当に買った。
  買った\footnote{現金で{\bf 払った}。}．
\begin{verbatim}
切符を買う。 { % $
\end{verbatim}
\[ x = \text{来た。} \]
\begin{itemize}
  \item {\em 改札}を通って，ベンチに\ruby{座}{すわ}っ
  た．
\end{itemize}
\end{document}
下書きを捨てた。`;

describe("LaTeX", () => {
  it("reads commands, comments, maths and code as clean text", async () => {
    expect(await sentencesOf(PAPER, "latex")).toEqual(["駅", ...CLEAN_SENTENCES]);
    expect(await sourceOf("座った", PAPER, "latex")).toBe("\\ruby{座}{すわ}っ\n  た");
  });

  it("reads inline maths and code as nouns", async () => {
    const source = String.raw`$x_i$と\verb|a%b|と\texttt{c\_d}は5\%増える。`;
    expect(await sentencesOf(source, "latex")).toEqual(["x_iとa%bとc_dは5%増える。"]);
  });

  it.each(["$x", "\\label{x"])("lets an unclosed %s affect its paragraph alone", async (opener) => {
    expect(await sentencesOf(`${opener}\n\n駅に着いた。`, "latex")).toEqual(["駅に着いた。"]);
  });

  it("keeps cells and items apart", async () => {
    const source = String.raw`\begin{tabular}{|l|l|} 手順 & 開く \\ \end{tabular} \item 閉じる`;
    expect(await sentencesOf(source, "latex")).toEqual(["手順", "開く", "閉じる"]);
  });
});
