formatVersion: 1
name: Order status line
description: A conversation that asks for an order number, looks it up, and asks again if the lookup fails.
agents:
  - { id: assistant, name: Order assistant, role: Customer service agent of an online shop, goal: Tell callers where their order is }
steps:
  - { id: greet, type: prompt, name: Start Call, agent: assistant, greeting: 'Hello, this is the order line. How can I help?', instructions: Find out what the caller wants. }
  - id: ask
    type: prompt
    name: Ask for the number
    agent: assistant
    greeting: What is your order number?
    instructions: Get the order number. It is on the receipt, and looks like A1042.
    extract:
      order_id: { type: text, description: 'The order number, such as A1042' }
  - { id: lookup, type: action, name: Look it up, tool: http, args: { method: GET, url: 'https://shop.example.com/orders/{{order_id}}' } }
  - { id: found, type: end, name: Give the status, message: 'Order {{order_id}} is {{lookup.body.status?}}. Goodbye.' }
  - { id: bye, type: end, name: Say goodbye, message: Thank you for calling. Goodbye. }
  - { id: other, type: end, name: Can't help, message: I can only help with orders. Please write to us about anything else. }
connections:
  - { id: wants_status, from: greet, to: ask, label: Order status, when: { question: Does the caller ask about an order? } }
  - { id: wants_nothing, from: greet, to: bye, label: Nothing, when: { question: Does the caller want to end the call? } }
  - { id: wants_other, from: greet, to: other, label: None of these, fallback: true, when: { question: Does the caller want something else? } }
  - id: has_number
    from: ask
    to: lookup
    when: { rules: { all: [{ field: stm.order_id, op: exists }] } }
    back: { label: Not found, when: { result: failure } }
  - { id: is_found, from: lookup, to: found, when: { result: success } }
tests:
  - name: A wrong number is asked for again
    messages:
      - Where is my parcel?
      - { text: It is A104., extract: { order_id: A104 } }
      - { text: 'Sorry, A1042.', extract: { order_id: A1042 } }
    replies:
      wants_status: [true]
      lookup: [{ error: HTTP 404 }, { result: { status: 200, body: { status: out for delivery } } }]
    expect: { ran: [greet, ask, lookup, ask, lookup, found], status: completed, stm: { order_id: A1042 } }
  - name: A wrong number dialled
    messages: ['Sorry, wrong number.']
    replies: { wants_status: [false], wants_nothing: [true] }
    expect: { ran: [greet, bye] }
  - name: Anything else takes the fallback
    messages: [Are you hiring?]
    replies: { wants_status: [false], wants_nothing: [false], wants_other: [true] }
    expect: { ran: [greet, other] }
