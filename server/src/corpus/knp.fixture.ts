/** 姉（𠮷子）は本を買った。 and then 彼女に話す, whose subject is the author. */
export const SAMPLE_KNP = `# S-ID:s-1 括弧削除
* 2D
+ 2D
姉 あね 姉 名詞 6 普通名詞 1 * 0 * 0
は は は 助詞 9 副助詞 2 * 0 * 0
* 2D
+ 2D
本 ほん 本 名詞 6 普通名詞 1 * 0 * 0
を を を 助詞 9 格助詞 1 * 0 * 0
* -1D
+ -1D <rel type="ガ" target="姉" sid="s-1" id="0"/><rel type="ヲ" target="本" sid="s-1" id="1"/>
買った かった 買う 動詞 2 * 0 子音動詞ワ行 12 タ形 10
。 。 。 特殊 1 句点 1 * 0 * 0
EOS
# S-ID:s-2 括弧始:（ 括弧終:） 括弧位置:1
* -1D
+ -1D
𠮷子 よしこ 𠮷子 名詞 6 人名 5 * 0 * 0
EOS
# S-ID:s-3
* 1D
+ 1D <rel type="=" target="姉" sid="s-1" id="0"/>
彼女 かのじょ 彼女 名詞 6 普通名詞 1 * 0 * 0
に に に 助詞 9 格助詞 1 * 0 * 0
* -1D
+ -1D <rel type="ガ" target="著者"/><rel type="ニ" target="彼女" sid="s-3" id="0"/>
話す はなす 話す 動詞 2 * 0 子音動詞サ行 5 基本形 2
EOS
`;
