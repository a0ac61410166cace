formatVersion: 1
name: Weekly report
description: A reporting agent delegates to three specialists at once, and writes one report from their answers.
inputs:
  figures: { type: text, required: true, description: This week's raw figures }
agents:
  - { id: reporter, name: Reporter, role: Chief of staff, goal: Write one short weekly report, instructions: 'Give each specialist their part of the figures, all at once. Then write the report.' }
  - { id: seller, name: Sales analyst, role: Sales analyst, goal: Explain this week's revenue }
  - { id: supporter, name: Support analyst, role: Support analyst, goal: Explain this week's tickets }
  - { id: operator, name: Reliability analyst, role: Reliability analyst, goal: Explain this week's uptime }
steps:
  - { id: start, type: trigger, kind: manual, name: New figures }
  - { id: report, type: subagent, name: Reporter, agent: reporter }
  - { id: sales, type: subagent, name: Sales, agent: seller }
  - { id: support, type: subagent, name: Support, agent: supporter }
  - { id: reliability, type: subagent, name: Reliability, agent: operator }
connections:
  - { id: begin, from: start, to: report }
  - { id: ask_sales, from: report, to: sales, routing: { delegate: true } }
  - { id: ask_support, from: report, to: support, routing: { delegate: true } }
  - { id: ask_reliability, from: report, to: reliability, routing: { delegate: true } }
tests:
  - name: Three specialists work at once
    input: { figures: 'Revenue 48k, up from 45k. 120 tickets, down from 150. One outage of 12 minutes.' }
    replies:
      report:
        - - { delegate: sales, task: 'Explain revenue of 48k, up from 45k.' }
          - { delegate: support, task: 'Explain 120 tickets, down from 150.' }
          - { delegate: reliability, task: Explain one outage of 12 minutes. }
        - Revenue rose by 7%, tickets fell by a fifth, and uptime was 99.9%.
      sales: [Revenue rose by 7%.]
      support: [Tickets fell by a fifth.]
      reliability: [Uptime was 99.9%.]
    expect: { ran: [start, report, sales, support, reliability], status: completed }
