formatVersion: 1
name: Triage team
description: A first-line agent transfers the conversation to a specialist, who keeps it or hands it back.
agents:
  - { id: greeter, name: Triage, role: First-line support, goal: Find out what the customer needs and hand them to the right specialist }
  - { id: accountant, name: Billing, role: Billing specialist, goal: Settle questions on invoices and refunds }
  - { id: engineer, name: Technical support, role: Support engineer, goal: Get the product working again }
steps:
  - { id: triage, type: subagent, name: Triage, agent: greeter }
  - { id: billing, type: subagent, name: Billing, agent: accountant }
  - { id: technical, type: subagent, name: Technical support, agent: engineer }
connections:
  - { id: triage_billing, from: triage, to: billing, routing: { transfer: true, transferBack: true } }
  - { id: triage_technical, from: triage, to: technical, routing: { transfer: true, transferBack: true } }
tests:
  - name: Billing takes over and keeps the conversation
    messages: [I was charged twice., Thank you.]
    replies:
      triage: [{ transfer: billing }]
      billing: [I have refunded the second charge., You are welcome.]
    expect: { ran: [triage, billing], status: waiting }
  - name: A new subject goes back through triage
    messages: [Can I have last month's invoice?, And the app won't start.]
    replies:
      triage: [{ transfer: billing }, { transfer: technical }]
      billing: [It is on its way to your inbox., { transfer: triage }]
      technical: [Which version are you on?]
    expect: { ran: [triage, billing, triage, technical], status: waiting }
