package status_test

import (
	"strings"
	"testing"

	"planls/analysis/status"
)

var phrases = map[status.Status]string{
	status.Complete: `Done
		Draft → Done
		🚧 In progress -> ✅ Shipped in May
		Blocked => Implemented
		In review → Merged
		Draft (2026-01-02) → Approved → Implemented (2026-01-09)
		⬜ → ✅
		~~Draft~~ → Done
		Done → archived
		进行中 → 已完成
		✅
		**✔️**
		✅ (2026-03-01)
		✅ **Complete**
		ALL STEPS DONE
		All 7 phases completed successfully
		Everything is implemented
		Executed 2026-02-11. All tasks complete.
		EXECUTED — both tracks merged
		Implementation complete
		Implementation: finished
		Fully implemented and tested
		Implemented as planned
		Implemented & verified
		Plan executed
		PLAN COMPLETED
		Shipped in v2.1 (PR #12)
		Merged to main
		Completed March 3rd
		Completed (started 2026-01-02)
		Complete — nothing left
		Complete, no remaining work
		Complete (all 4 phases)
		Complete and ready for review
		Done, 10/10, on 03/10/2026
		100% complete
		100%
		5/5 tasks done
		2026-03-02: done
		~~Draft~~ ~~In progress~~ Done
		Approved — implemented in #40
		Design approved, implementation complete
		已完成
		已完成，当前支持中文
		开发完成
		全部任务已完成
		✅ 已实施（2026年3月2日）
		実装完了
		全タスク完了
		対応済み
		完了しました
		구현 완료
		Vollständig umgesetzt
		Completado el 3 de mayo`,
	status.Partial: `in_progress
		Done → In progress
		Draft → Phase 1 done
		In progress (→ done)
		In progress → done when the tests pass
		🚧
		✅ 80%
		WIP
		🚧 Implementation in progress
		Being implemented
		75% complete
		~60% done
		Progress: 40%
		3/8 done
		2 of 7 tasks complete
		Erledigt: 2 von 7
		Complete (80%)
		Mostly done
		Partially implemented
		Implemented (partially)
		Not fully implemented
		Phase 1 complete
		Phase 1 (schema) done
		Phase 2: in progress
		Phases 1–3 shipped; phase 4 deferred
		Steps 1 and 2 done, the rest to do
		Completed phases 1-2
		Completed (Phase 1 of 3)
		Done; phase 3 still pending
		M1 complete
		Draft — phase 1 done
		Most tasks complete
		Core implemented, polish remaining
		Actively being implemented
		Backend done, frontend pending
		Active — PR-1 merged; PR-2 and PR-3 pending
		Approved: backend done, frontend pending
		Design complete, implementation underway
		Blocked — phase 1 done
		第一阶段已完成
		部分完成
		基本完成
		实施中
		完成度 ８０％
		実装中
		フェーズ1完了
		진행 중`,
	status.NotStarted: `Draft
		Draft → Approved
		In progress → Not started
		Draft, next → implemented
		Not started ~~Draft → Done~~
		⬜
		pending
		Planning
		Not started
		Not yet implemented
		Awaiting execution
		Waiting for implementation
		Implementation pending
		Implementation has not started
		To be implemented
		Ready to execute
		READY FOR DEVELOPMENT
		Approved for implementation
		Approved, not yet started
		Reviewed — decisions locked. Ready to implement
		Plan complete, ready for implementation
		Complete — ready to implement
		Design done; awaiting implementation
		Planning complete
		Pending approval
		0% complete
		0/6 tasks done
		Awaiting go-ahead
		待实施
		尚未开始
		设计完成，待开发
		未着手
		未実装
		実装待ち
		Noch nicht begonnen`,
	status.Superseded: `Superseded
		⚠️ SUPERSEDED by the new plan
		Replaced by v2`,
	"": `Active
		draft → in-progress → done
		Backend → done
		Complete -> v2 planned
		Done → Reopened
		✅ Approved
		✅ 3/10
		✅ ⚠️
		✅ / ❌
		⬜ | 🚧 | ✅
		~~✅~~
		✅✅⬜
		🟢
		Approved
		Ready
		Ready for review
		pending review
		Analysis complete
		Research: done
		Plan complete
		All research complete
		All questions resolved
		All backend tasks complete
		Backend complete
		Complete rewrite
		Complete the migration
		Complete for the backend
		Complete (design only)
		Complete (spec)
		Complete?
		Complete: no
		❌ Done
		Not done
		Not merged
		To be merged
		Will be done in May
		Done when the tests pass
		Done — next steps in plan 12
		Done: 3/10
		Done 3/10
		Done except for the docs
		Done, but untested
		Implemented pending QA
		Implemented, not yet deployed
		Shipped, then reverted
		Merged in phase 2
		~~Complete~~ Reopened
		[ ] Done
		draft | done
		Done / In progress
		Phase 2
		Phase 2 not started
		Ready for phase 3
		Not superseded
		Partially superseded
		设计完成
		未完成
		完成后删除
		已完成（第一阶段）
		完了予定
		設計完了`,
}

func TestSaid(t *testing.T) {
	for want, list := range phrases {
		for phrase := range strings.Lines(list) {
			if got := status.Said(strings.TrimSpace(phrase)); got != want {
				t.Errorf("%q says %q, want %q", strings.TrimSpace(phrase), got, want)
			}
		}
	}
}

func TestSaidAlone(t *testing.T) {
	for phrase, want := range map[string]status.Status{
		"(done)": status.Complete, "— all tasks done": status.Complete, "in_progress": status.Partial, "pending": status.NotStarted,
		"done on Monday": "", "— Planning": "", "— Implementation": "", "(100%)": "", "phase 1 done": "", "": "",
	} {
		if got := status.SaidAlone(phrase); got != want {
			t.Errorf("%q says %q, want %q", phrase, got, want)
		}
	}
}
