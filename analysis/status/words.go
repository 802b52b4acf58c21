package status

import (
	"strings"
	"sync"
)

// A sense is a set of the parts that a word can play in a status phrase.
type sense uint32

const (
	// Subjects.
	whole   sense = 1 << iota // all, fully
	work                      // implementation
	part                      // phase
	parts                     // phases
	paper                     // design: what comes before the work or beside it
	project                   // feature, migration: the work, by the name of its kind
	itself                    // plan, which may mean the work or the document

	// States.
	finished // done: true of a document as well as of work
	built    // implemented
	shipped  // merged: its absence does not mean that nothing is built
	begun
	unstarted
	replaced
	aside // approved, blocked: says nothing of progress, though the next clause may

	// Hedges.
	negated
	waiting
	ready
	partly
	reserved // wherever it stands, work is left

	// The rest.
	filler
	article
	suffix // means something only after the work: 中 in 実装中, but not in 中文
	link   // leads to a detail, as in "shipped on Monday"
	number
	none     // 0%
	some     // 75%, 2 of 7
	fraction // 3/10, which may also be a day
	stop     // ends a clause
	choice   // ends one of a template's alternatives

	done  = finished | built | shipped
	state = done | begun | unstarted | replaced
)

func (s sense) has(anyOf sense) bool { return s&anyOf != 0 }

// vocabulary is in lower case. A hyphen joins the words of one term.
var vocabulary = []struct {
	sense sense
	terms string
}{
	{whole, `all every everything both fully completely entirely 全部 所有 全 均 都 完全 すべて 全て 모두 전체 모든 alle alles
		vollständig komplett todas todos totalmente completamente tout toutes все полностью`},
	{work, `implementation implement execution execute development dev coding code build work start begin kickoff go go-ahead green-light
		实施 實施 实现 實現 开发 開發 执行 執行 开始 開始 开工 実装 実施 実行 開発 作業 対応 着手 구현 개발 작업 실행 착수 시작
		umsetzung implementierung implementación implementação implémentation реализация`},
	{part, `phase step task stage wave milestone sprint part slice batch track week 阶段 階段 步骤 步 フェーズ ステップ 段階 단계 fase schritt étape этап`},
	{parts, `phases steps tasks stages waves milestones sprints parts slices batches items streams workstreams fixes changes
		prs features stories deliverables 任务 任務 功能 タスク 工程 phasen aufgaben schritte fases tareas tâches задачи`},
	{paper, `analysis design research spec specification review investigation audit discovery assessment approval document
		doc outline requirements architecture scoping triage 分析 设计 設計 调研 调查 评审 审核 方案 文档 調査 検討 レビュー 설계 분석
		analyse konzept análisis diseño`},
	{paper | unstarted, `planning 规划 planung`},
	{project, `project feature migration refactor refactoring 项目`},
	{itself, `plan 计划 計劃 計画 계획`},

	{finished, `complete done finished 完成 完毕 完畢 完了 완료 fertig abgeschlossen completo terminado terminada terminé terminée
		concluído concluída finalizado завершено завершён завершен завершена готово مكتمل`},
	{finished | built, `completed accomplished erledigt completado completada выполнено выполнен выполнены`},
	{built, `implemented executed built applied fixed resolved carried-out 已实现 已實現 已实施 已實施 已执行 已修复 已落地 済み 済 修正済み
		구현됨 umgesetzt implementiert implementado implementada implémenté réalisé реализовано реализован`},
	{shipped, `shipped merged landed delivered released deployed rolled-out in-production live-in-production 已上线 已发布 已合并 已交付 リリース済み マージ済み`},
	{begun, `started begun progress implementing executing building doing 已开始 已開始 着手済み begonnen iniciado`},
	{begun | reserved, `in-progress inprogress wip ongoing underway under-way in-flight in-development under-development
		in-implementation in-execution 进行中 進行中 途中 진행-중 진행중 active-development in-arbeit in-bearbeitung in-umsetzung en-curso en-progreso
		en-cours em-andamento в-работе в-процессе قيد-التنفيذ`},
	{begun | reserved | suffix, `中 중`},
	{unstarted, `draft drafted drafting proposed proposal planned plan-only planning-only design-only in-planning in-design backlog queued
		awaiting-approval pending-approval awaiting-user-approval 草稿 草案 计划中 规划中 待审批 下書き ドラフト 計画中 提案 承認待ち 초안 entwurf geplant borrador
		brouillon черновик`},
	{unstarted | reserved, `unstarted notstarted unimplemented todo to-do to-be-done 待办 未対応 pendiente pendente à-faire`},
	{replaced, `superseded superceded replaced-by replaced-with obsoleted-by`},
	{aside, `approved accepted reviewed active final locked verified tested validated archived closed 已批准 已确认 承認済み`},
	{aside | reserved, `blocked paused on-hold deferred postponed stalled 暂停 保留`},

	{negated, `not no nothing never false 未 尚未 还未 没有 미 nicht не`},
	{waiting | reserved, `pending awaiting awaits waiting waiting-for waiting-on to-be yet-to yet-to-be needs 待 等待 待ち 予定 대기 예정 ausstehend`},
	{waiting | reserved | suffix, `前`},
	{ready, `ready ready-for ready-to ready-to-be approved-for approved-to 准备 可 準備完了 준비 bereit bereit-zur listo-para`},
	{partly | reserved, `partial partially partly in-part most mostly largely nearly almost half halfway being substantially
		部分 大部分 基本 正在 一部 ほぼ 概ね 일부 부분 teilweise größtenteils parcialmente partiellement частично`},
	{reserved, `only except excluding apart-from but however remaining remains remain outstanding left still next so-far reopened
		reverted rolled-back abandoned cancelled canceled untested unverified incomplete unfinished missing tbd caveats
		剩余 其余 仅 除 但 残り のみ 以外 bis außer aber offen`},

	{filler, `is are was has have been now yet currently actively user already successfully officially overall through status and
		 已 已经 第 完成度 进度 進捗 了 は が の を しました です 됨 ist sind noch wurde`},
	{filler | article, `the this`},
	{link, `on in at as by via with to into per since from under today yesterday pr commit version jan january feb february mar march
		apr april may jun june jul july aug august sep sept september oct october nov november dec december 于 并 am im seit mit und
		el en le em в`},
	{number, `one two three four five six seven eight nine ten eleven twelve first second third a b c d e ii iii iv
		一 二 三 四 五 六 七 八 九 十`},
}

var senses = sync.OnceValue(func() map[string]sense {
	senses := make(map[string]sense, 600)
	for _, group := range vocabulary {
		for term := range strings.FieldsSeq(group.terms) {
			senses[strings.ReplaceAll(term, "-", " ")] |= group.sense
		}
	}
	return senses
})
