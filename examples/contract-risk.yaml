formatVersion: 1
name: Contract risk scoring
description: An analyst marks a contract as high, medium or low risk, and each marker has its own branch.
inputs:
  contract: { type: text, required: true, description: The text of the contract }
agents:
  - { id: analyst, name: Risk Scorer, role: Contract analyst, goal: Rate the legal risk of a contract }
  - { id: counsel, name: Counsel, role: In-house lawyer, goal: Say what must change before signing }
  - { id: clerk, name: Clerk, role: Contract administrator, goal: Keep the business informed in few words }
steps:
  - { id: start, type: trigger, kind: manual, name: New contract }
  - id: score
    type: task
    name: Score the risk
    agent: analyst
    instructions: |-
      Rate the legal risk of this contract, and give your reasons in two sentences.

      {{input.contract}}
    output: risk_verdict
    markers: ['##RISK_HIGH##', '##RISK_MED##', '##RISK_LOW##']
  - { id: escalate, type: task, name: Brief legal, agent: counsel, instructions: Brief the legal team on the clauses that block signing. }
  - { id: redline, type: task, name: Suggest changes, agent: counsel, instructions: Suggest wording for the clauses that carry risk. }
  - { id: file, type: task, name: File it, agent: clerk, instructions: Write a one-line entry for the contract register. }
  - { id: notify, type: task, name: Tell the owner, agent: clerk, instructions: "Tell the contract's owner what happens next: {{previous}}" }
connections:
  - { id: begin, from: start, to: score }
  - { id: high, from: score, to: escalate, label: High risk, when: { expression: "'##RISK_HIGH##' in stm.risk_verdict" } }
  - { id: medium, from: score, to: redline, label: Medium risk, when: { expression: "'##RISK_MED##' in stm.risk_verdict" } }
  - { id: low, from: score, to: file, label: Low risk, when: { expression: "'##RISK_LOW##' in stm.risk_verdict" } }
  - { id: escalated, from: escalate, to: notify }
  - { id: redlined, from: redline, to: notify }
  - { id: filed, from: file, to: notify }
tests:
  - name: Unlimited liability goes to legal
    input: { contract: 'The supplier accepts unlimited liability for all losses, direct or indirect.' }
    replies:
      score: ['Liability has no cap and covers indirect losses. We should not sign this as it stands. ##RISK_HIGH##']
      escalate: [The liability clause blocks signing. It needs a cap and must exclude indirect losses.]
      notify: [Legal is reviewing your contract. Please don't sign it yet.]
    expect: { ran: [start, score, escalate, notify] }
  - name: Automatic renewal gets new wording
    input: { contract: This agreement renews for three years unless cancelled 180 days ahead. }
    replies:
      score: ['The renewal term is long and the notice period is easy to miss. Nothing else stands out. ##RISK_MED##']
      redline: ['Ask for: "renews for one year unless cancelled 30 days ahead".']
      notify: [We suggest one change to the renewal clause before you sign.]
    expect: { ran: [start, score, redline, notify] }
  - name: A standard NDA is filed
    input: { contract: Both parties keep shared information confidential for two years. }
    replies:
      score: ['The duties are mutual and limited in time. This matches our own template. ##RISK_LOW##']
      file: ['Mutual NDA, two years, standard terms.']
      notify: [Your contract is filed and ready to sign.]
    expect: { ran: [start, score, file, notify] }
