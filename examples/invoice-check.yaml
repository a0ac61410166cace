formatVersion: 1
name: Invoice check
description: Reads an invoice from its PDF and pays it. If it is over 2% from its purchase order, a person decides first and may correct the total.
settings: { onFailure: stop }
inputs:
  invoice: { type: file, required: true, description: The invoice as a PDF }
  order: { type: text, required: true, description: 'The number of its purchase order, such as PO-7' }
agents:
  - { id: clerk, name: Clerk, role: Accounts clerk, goal: Copy exactly what an invoice says }
steps:
  - { id: received, type: trigger, kind: webhook, name: Invoice received }
  - id: purchase
    type: action
    name: Fetch the order
    tool: http
    args: { method: GET, url: 'https://accounts.example.com/orders/{{input.order}}' }
    retry: { attempts: 3, delaySeconds: 2 }
    fields:
      body:
        type: object
        required: true
        fields: { supplier: { type: text, required: true }, total: { type: number, required: true } }
  - id: read
    type: task
    name: Extract the lines
    agent: clerk
    instructions: Give this invoice's number and every line that it charges for. Tax, shipping and discounts are lines too.
    files: ['{{input.invoice}}']
    # Had it seen the order's total, it might make the invoice agree.
    context: none
    fields:
      number: { type: text, required: true }
      lines:
        type: list
        required: true
        items:
          type: object
          fields:
            item: { type: text, required: true }
            quantity: { type: number, required: true }
            price: { type: number, required: true, description: 'For one, and negative for a discount' }
  - id: add
    type: set
    name: Add them up
    values:
      invoiced: '{{= round(sum([line.quantity * line.price for line in stm.read.lines]), 2) }}'
  - id: agrees
    type: condition
    name: Within 2% of the order?
    when: { expression: abs(stm.invoiced - stm.purchase.body.total) <= stm.purchase.body.total * 0.02 }
  - id: check
    type: review
    name: Check the total
    title: Invoice {{read.number}} from {{purchase.body.supplier}}
    details:
      Invoice: '{{input.invoice}}'
      Invoiced: '{{invoiced}}'
      Ordered: '{{purchase.body.total}}'
      Lines: '{{read.lines}}'
    fields:
      total: { type: number, required: true, min: 0.01, default: '{{invoiced}}', description: What will be paid }
  - id: pay
    type: action
    name: Pay it
    tool: http
    args:
      method: POST
      url: https://accounts.example.com/payments
      # The payee is the order's, so nothing written in an invoice can send the money elsewhere.
      body:
        supplier: '{{purchase.body.supplier}}'
        invoice: '{{read.number}}'
        amount: '{{= coalesce(stm.check.values.total, stm.invoiced) }}'
  - id: paid
    type: respond
    name: Paid
    status: 201
    body: { invoice: '{{read.number}}', paid: '{{= coalesce(stm.check.values.total, stm.invoiced) }}' }
  - id: refused
    type: respond
    name: Refused
    status: 422
    body: { invoice: '{{read.number}}', reason: '{{check.comment}}' }
connections:
  - { id: begin, from: received, to: purchase }
  - { id: fetched, from: purchase, to: read }
  - { id: extracted, from: read, to: add }
  - { id: added, from: add, to: agrees }
  - { id: close, from: agrees, to: pay, exit: 'yes' }
  - { id: far, from: agrees, to: check, exit: 'no' }
  - { id: approved, from: check, to: pay, exit: approved }
  - { id: denied, from: check, to: refused, exit: denied }
  - { id: done, from: pay, to: paid }
guarantees:
  - id: checked
    name: A total that is over 2% off is paid only after approval
    step: pay
    after: [check]
    requires: { expression: abs(stm.invoiced - stm.purchase.body.total) <= stm.purchase.body.total * 0.02 }
  - { id: single, name: No run pays twice, once: pay }
  - { id: either, name: A refused invoice is not paid, never: [refused, pay] }
tests:
  - name: An invoice just 2% over its order is paid
    input: { order: PO-7, invoice: { name: 1042.pdf, type: application/pdf, size: 48000 } }
    replies:
      purchase: [{ result: { status: 200, body: { supplier: Example Paper, total: 1000 } } }]
      read: ['{"number": "1042", "lines": [{"item": "Paper", "quantity": 200, "price": 5.1}]}']
      pay: [{ result: { status: 201 } }]
    expect:
      ran: [received, purchase, read, add, agrees, pay, paid]
      response: { status: 201, body: { invoice: '1042', paid: 1020 } }
  - name: The total that a reviewer corrects is what is paid
    input: { order: PO-7, invoice: { name: 1043.pdf, type: application/pdf, size: 48000 } }
    replies:
      purchase: [{ result: { status: 200, body: { supplier: Example Paper, total: 1000 } } }]
      read:
        - '{"number": "1043", "lines": [{"item": "Paper", "quantity": 200, "price": 5}, {"item": "Shipping", "quantity": 1, "price": 80}]}'
      pay: [{ result: { status: 201 } }]
    reviews:
      check: { decision: approved, values: { total: 1040 }, comment: We agreed to pay half of the shipping. }
    expect:
      ran: [received, purchase, read, add, agrees, check, pay, paid]
      response: { status: 201, body: { invoice: '1043', paid: 1040 } }
  - name: A reviewer can't approve a negative total
    input: { order: PO-7, invoice: { name: 1046.pdf, type: application/pdf, size: 48000 } }
    replies:
      purchase: [{ result: { status: 200, body: { supplier: Example Paper, total: 1000 } } }]
      read: ['{"number": "1046", "lines": [{"item": "Credit", "quantity": 1, "price": -50}]}']
    reviews: { check: approved }
    expect: { ran: [received, purchase, read, add, agrees, check], status: failed, response: null }
  - name: An invoice that is denied is not paid
    input: { order: PO-7, invoice: { name: 1044.pdf, type: application/pdf, size: 48000 } }
    replies:
      purchase: [{ result: { status: 200, body: { supplier: Example Paper, total: 1000 } } }]
      read: ['{"number": "1044", "lines": [{"item": "Toner", "quantity": 3, "price": 60}]}']
    reviews:
      check: { decision: denied, comment: We ordered no toner. }
    expect:
      ran: [received, purchase, read, add, agrees, check, refused]
      response: { status: 422, body: { invoice: '1044', reason: We ordered no toner. } }
  - name: Nothing is paid if the invoice can't be read
    input: { order: PO-7, invoice: { name: 1045.pdf, type: application/pdf, size: 48000 } }
    replies:
      purchase: [{ result: { status: 200, body: { supplier: Example Paper, total: 1000 } } }]
      read: [{ error: The model is down. }]
    expect: { ran: [received, purchase, read], status: failed, response: null }
