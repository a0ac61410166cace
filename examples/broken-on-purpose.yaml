formatVersion: 1
name: Broken on purpose
description: A tour of what the analyser finds. Open the Problems panel, and press Show me.
inputs:
  amount: { type: number, required: true, description: The invoice's total }
  tier: { type: text, required: true, options: [free, pro, team] }
agents:
  - { id: clerk, name: Clerk, role: Accounts clerk, goal: Get invoices paid correctly }
steps:
  - { id: start, type: trigger, kind: manual, name: New invoice }
  - { id: size, type: route, name: How large? }
  - { id: manager, type: task, name: Ask a manager, agent: clerk, instructions: Ask a manager to approve the invoice., output: approval }
  - { id: auto, type: task, name: Pay at once, agent: clerk, instructions: Pay the invoice. }
  - { id: board, type: task, name: Ask the board, agent: clerk, instructions: Put the invoice to the board. }
  - id: score
    type: task
    name: Score the supplier
    agent: clerk
    instructions: 'Rate the supplier. The approval was: {{approval}}'
    markers: ['##RISK_HIGH##', '##RISK_MED##', '##RISK_LOW##']
  - { id: audit, type: task, name: Audit, agent: clerk, instructions: Audit the supplier. }
  - { id: recheck, type: task, name: Check the audit, agent: clerk, instructions: Check the audit. }
  - { id: archive, type: task, name: Archive, agent: clerk, instructions: Archive the invoice. }
  - { id: thank, type: task, name: Thank the customer, agent: clerk, instructions: Thank the customer. }
  - { id: upsell, type: task, name: Offer an upgrade, agent: clerk, instructions: Offer an upgrade. }
connections:
  - { id: begin, from: start, to: size }
  # shadowed: the wider threshold comes first.
  - { id: medium, from: size, to: manager, when: { expression: input.amount <= 100000 } }
  - { id: small, from: size, to: auto, when: { expression: input.amount <= 499 } }
  - { id: large, from: size, to: board, exit: otherwise }
  # maybe-missing: only one of these three writes `approval`.
  - { id: after_manager, from: manager, to: score }
  - { id: after_auto, from: auto, to: score }
  - { id: after_board, from: board, to: score }
  # gap: nothing handles ##RISK_MED##.
  - { id: high, from: score, to: audit, when: { expression: "'##RISK_HIGH##' in stm.score" } }
  - { id: low, from: score, to: archive, when: { expression: "'##RISK_LOW##' in stm.score" } }
  # endless-loop: nothing leads out.
  - { id: audited, from: audit, to: recheck }
  - { id: again, from: recheck, to: audit }
  # never-true: the option is `pro`.
  - { id: is_pro, from: archive, to: thank, when: { expression: "input.tier == 'Pro'" } }
  # always-true: `or` where `and` was meant.
  - { id: is_free, from: archive, to: upsell, when: { expression: "input.tier != 'pro' or input.tier != 'team'" } }
