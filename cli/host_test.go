package cli

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"planls/analysis/briefing"
)

// mockHost is the scripts' "host EVENT [FIELDS]". It calls "planls hook" as Claude Code does, with
// the usual fields and any further ones, in which $VARIABLES are expanded. It fails on an answer
// that Claude Code would refuse or that no hook of ours should give, and prints each part of any
// other after its name. "host {JSON} [FLAGS]" sends another host's payload, and prints the answer as it is.
func mockHost() {
	event, payload := os.Args[1], os.Args[1]
	isClaude := !strings.HasPrefix(event, "{")
	if isClaude {
		session := cmp.Or(os.Getenv("SESSION"), "s1")
		common := fmt.Sprintf(`{"session_id":%q,"transcript_path":"$TRANSCRIPT","cwd":"$PWD","hook_event_name":%q`, session, event)
		payload = strings.Join(append([]string{common}, os.Args[2:]...), ",") + "}"
	}
	hook := exec.Command("planls", "hook")
	if !isClaude {
		hook.Args = append(hook.Args, os.Args[2:]...)
	}
	hook.Stdin = strings.NewReader(expandInJSON(payload))
	hook.Stderr = os.Stderr
	out, err := hook.Output()
	if err != nil {
		log.Fatal(err)
	}
	if !isClaude || event == "PreCompact" && !bytes.HasPrefix(out, []byte("{")) || len(out) == 0 {
		fmt.Print(string(out))
		return
	}

	var answer struct {
		Decision, Reason, SystemMessage string
		HookSpecificOutput              *struct{ HookEventName, AdditionalContext string }
	}
	decoder := json.NewDecoder(bytes.NewReader(out))
	decoder.DisallowUnknownFields() // such as permissionDecision
	if err := decoder.Decode(&answer); err != nil || decoder.More() || event == "PreCompact" || answer.Decision != "" && event != "Stop" {
		log.Fatalf("unfit answer to %s: %s (%v)", event, out, err)
	}
	context := ""
	if specific := answer.HookSpecificOutput; specific != nil {
		context = specific.AdditionalContext
		if specific.HookEventName != event || event == "Stop" || briefing.Length(context) > 10_000 {
			log.Fatalf("unfit context for %s: %s", event, out)
		}
	}
	for _, part := range [][2]string{{"decision", answer.Decision}, {"reason", answer.Reason}, {"systemMessage", answer.SystemMessage}} {
		if part[1] != "" {
			fmt.Printf("%s: %s\n", part[0], part[1])
		}
	}
	fmt.Print(context)
}

// mockSession is the scripts' "session FILE". It stores the file, with $VARIABLES expanded, where
// Claude Code keeps the transcripts of the working directory.
func mockSession() {
	text, err := os.ReadFile(os.Args[1])
	project := regexp.MustCompile(`[^A-Za-z0-9]`).ReplaceAllString(os.Getenv("PWD"), "-")
	folder := filepath.Join(os.Getenv("CLAUDE_CONFIG_DIR"), "projects", project)
	path := filepath.Join(folder, filepath.Base(os.Args[1]))
	if err := cmp.Or(err, os.MkdirAll(folder, 0o700), os.WriteFile(path, []byte(expandInJSON(string(text))), 0o600)); err != nil {
		log.Fatal(err)
	}
}

func expandInJSON(text string) string {
	return os.Expand(text, func(name string) string { return strings.ReplaceAll(os.Getenv(name), `\`, `\\`) })
}
