formatVersion: 1
name: Refund policy
description: Denies refunds over 500 USD, approves small ones for known reasons, and asks a person about the rest.
steps:
  - { id: request, type: trigger, kind: request, name: Tool call }
  - id: large
    type: condition
    name: Large refund
    when:
      rules:
        all:
          - { field: input.tool, op: equals, value: issue_refund }
          - { field: input.args.currency, op: equals, value: USD }
          - { field: input.args.amount, op: greater_than, value: 500 }
  - id: small
    type: condition
    name: Small refund, known reason
    when:
      rules:
        all:
          - { field: input.tool, op: equals, value: issue_refund }
          - { field: input.args.currency, op: equals, value: USD }
          - { field: input.args.amount, op: less_than_or_equal, value: 20 }
          - any:
              - { field: input.args.reason, op: equals, value: duplicate_charge }
              - { field: input.args.reason, op: equals, value: item_not_received }
  - { id: deny, type: end, name: Deny, outcome: deny, message: Refunds over 500 USD are not allowed. }
  - { id: approve, type: end, name: Approve, outcome: approve }
connections:
  - { id: begin, from: request, to: large }
  - { id: is_large, from: large, to: deny, exit: 'yes' }
  - { id: not_large, from: large, to: small, exit: 'no' }
  - { id: is_small, from: small, to: approve, exit: 'yes' }
guarantees:
  - id: limit
    name: Nothing over 20 is approved unseen
    given: { expression: input.args.amount > 20 }
    outcome: [deny, review]
  - id: refunds_only
    name: No other tool is approved unseen
    given: { expression: input.tool != 'issue_refund' }
    outcome: [deny, review]
tests:
  - name: 600 USD is denied
    input:
      tool: issue_refund
      server: payments
      agent: { slug: support, name: Support }
      args: { amount: 600, currency: USD, reason: duplicate_charge }
    expect: { ran: [request, large, deny], outcome: deny }
  - name: A duplicate charge of 10 USD is approved
    input:
      tool: issue_refund
      server: payments
      agent: { slug: support, name: Support }
      args: { amount: 10, currency: USD, reason: duplicate_charge }
    expect: { ran: [request, large, small, approve], outcome: approve }
  - name: 75 USD goes to a person
    input:
      tool: issue_refund
      server: payments
      agent: { slug: support, name: Support }
      args: { amount: 75, currency: USD, reason: duplicate_charge }
    expect: { status: waiting, outcome: review }
  - name: An amount as text goes to a person at once
    input:
      tool: issue_refund
      server: payments
      agent: { slug: support, name: Support }
      args: { amount: '600', currency: USD, reason: duplicate_charge }
    expect: { ran: [request, large], status: waiting, outcome: review }
