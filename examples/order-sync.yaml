formatVersion: 1
name: Order sync
description: Sends each order to a warehouse that is often busy, follows up two hours later, and alerts the team if a run fails.
settings: { onFailure: stop }
inputs:
  order: { type: text, required: true, description: 'The order number, such as A1042' }
  email: { type: text, required: true, description: The customer's address }
steps:
  - { id: placed, type: trigger, kind: webhook, name: Order placed }
  - id: send
    type: action
    name: Send to the warehouse
    tool: http
    args: { method: POST, url: 'https://warehouse.example.com/orders', body: { order: '{{input.order}}' } }
    retry: { attempts: 4, delaySeconds: 2 }
  - { id: rest, type: wait, name: Give it time, seconds: 7200 }
  - id: check
    type: action
    name: Ask how it stands
    tool: http
    args: { method: GET, url: 'https://warehouse.example.com/orders/{{input.order}}' }
    retry: { attempts: 4, delaySeconds: 2 }
    fields:
      body: { type: object, required: true, fields: { state: { type: text, required: true } } }
  - id: follow_up
    type: action
    name: Tell the customer
    tool: http
    args:
      method: POST
      url: https://mail.example.com/messages
      body: { to: '{{input.email}}', text: 'Your order {{input.order}} is {{check.body.state}}.' }
  - { id: alarm, type: trigger, kind: failure, name: A sync failed }
  - id: alert
    type: action
    name: Alert the team
    tool: http
    args:
      method: POST
      url: https://chat.example.com/hooks/alerts
      body: { text: '{{input.flow}} failed: {{input.error}} {{input.link}}' }
    retry: { attempts: 4, delaySeconds: 2 }
connections:
  - { id: begin, from: placed, to: send }
  - { id: sent, from: send, to: rest, when: { result: success } }
  - { id: rested, from: rest, to: check }
  - { id: checked, from: check, to: follow_up, when: { result: success } }
  - { id: raise, from: alarm, to: alert }
tests:
  - name: A busy warehouse is asked again
    input: { order: A1042, email: ada@example.com }
    replies:
      send: [{ error: Busy, status: 503 }, { error: Busy, status: 503 }, { result: { status: 201 } }]
      check: [{ result: { status: 200, body: { state: packed } } }]
      follow_up: [{ result: { status: 202 } }]
    expect: { ran: [placed, send, rest, check, follow_up], status: completed }
  - name: A warehouse that stays down fails the run
    input: { order: A1043, email: ada@example.com }
    replies:
      send: [{ error: Busy, status: 503 }]
    expect: { ran: [placed, send], status: failed }
  - name: A failed run alerts the team
    trigger: alarm
    input: { error: The warehouse is busy. }
    replies:
      alert: [{ result: { status: 200 } }]
    expect: { ran: [alarm, alert], status: completed }
