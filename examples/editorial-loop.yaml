formatVersion: 1
name: Editorial loop
description: A writer and an editor go round until the editor's verdict is approval.
settings: { maxLoopSteps: 8 }
inputs:
  topic: { type: text, required: true, description: What the article is about }
agents:
  - { id: writer, name: Writer, role: Staff writer, goal: Write short articles that a newcomer can follow }
  - { id: editor, name: Editor, role: Managing editor, goal: Let only clear and accurate writing through }
steps:
  - { id: start, type: trigger, kind: manual, name: New topic }
  - id: draft
    type: task
    name: Write a draft
    agent: writer
    instructions: |-
      Write 150 words on {{input.topic}}.

      The editor's notes on your last draft, if there was one: {{verdict?}}
  - id: edit
    type: task
    name: Review it
    agent: editor
    instructions: 'Approve this draft, or say exactly what to rework: {{draft}}'
    output: verdict
    markers: ['##VERDICT_APPROVED##', '##VERDICT_REWORK##']
  - { id: publish, type: task, name: Write the headline, agent: editor, instructions: 'Write a headline for this article: {{draft}}' }
connections:
  - { id: begin, from: start, to: draft }
  - { id: submit, from: draft, to: edit }
  - { id: rework, from: edit, to: draft, label: Rework, when: { expression: "'##VERDICT_REWORK##' in stm.verdict" } }
  - { id: approved, from: edit, to: publish, label: Approved, when: { expression: "'##VERDICT_APPROVED##' in stm.verdict" } }
tests:
  - name: Approved in the second round
    input: { topic: railway signals }
    replies:
      draft:
        - Absolute block working admits one train to a section at a time.
        - A railway is cut into stretches, and a signal lets only one train into each.
      edit:
        - 'A newcomer will not know "absolute block". Say it plainly. ##VERDICT_REWORK##'
        - 'Clear and correct. ##VERDICT_APPROVED##'
      publish: [One train at a time]
    expect: { ran: [start, draft, edit, draft, edit, publish], status: completed }
  - name: Approved at once
    input: { topic: level crossings }
    replies:
      draft: [An approaching train closes the barriers by itself.]
      edit: ['Nothing to add. ##VERDICT_APPROVED##']
      publish: [How the barrier knows]
    expect: { ran: [start, draft, edit, publish], status: completed }
  - name: Never approved, so the cap ends it
    input: { topic: timetables }
    replies:
      draft: [Trains run at times.]
      edit: ['This says too little. ##VERDICT_REWORK##']
    expect: { status: capped, skipped: [publish] }
