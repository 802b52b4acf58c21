package read

import (
	"strings"
	"unicode/utf8"

	"planls/analysis/plan"
)

// Chinese, Japanese and Korean have no words to split, and the verb may follow the plan.
var cjkRelations = []struct {
	role          plan.Role
	before, after string
}{
	{plan.Replaced, "取代 替代 置き換え対象 대체", "を置き換え を置換"},
	{
		plan.Parent, "承接 延续 接续 基于 父计划 父级 主计划 总计划 上级 上一 前序 原计划 所属 属于 元プラン 元の計画 元計画 親プラン 親計画 前のプラン 前回 상위 이전",
		"的后续 的延续 的一部分 的子计划 の続き の後続 の一部 を引き継 に基づ のフォローアップ 의후속",
	},
	{plan.Implemented, "设计文档 设计方案 对应设计 需求文档 规格 設計書 設計ドキュメント 仕様 설계", "を実装 の実装計画 的实施计划 的实现计划"},
	{plan.Required, "依赖 前置 前提 依存 선행 의존", "に依存 を前提"},
}

const cjkMentions = "参考 参照 相关 关联 関連 类似 類似 被 不 无 部分取代 관련 참고"

func holdsAny(text, words string) bool {
	for word := range strings.FieldsSeq(words) {
		if strings.Contains(text, word) {
			return true
		}
	}
	return false
}

// roleInCJK reads the few characters before a plan's name.
func roleInCJK(before string) plan.Role {
	const longest = 24
	if count := utf8.RuneCountInString(before); count < len(before) && count <= longest && !holdsAny(before, cjkMentions) {
		for _, relation := range cjkRelations {
			if holdsAny(before, relation.before) {
				return relation.role
			}
		}
	}
	return plan.Mentioned
}

// roleAfterInCJK reads the verb in "この計画は a.md の続きです".
func roleAfterInCJK(after string) plan.Role {
	if after = strings.TrimLeft(after, "`*] 」》"); after != "" && after[0] >= utf8.RuneSelf && !holdsAny(after, "ない ません") {
		for _, relation := range cjkRelations {
			for verb := range strings.FieldsSeq(relation.after) {
				if strings.HasPrefix(after, verb) {
					return relation.role
				}
			}
		}
	}
	return plan.Mentioned
}
