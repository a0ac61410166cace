formatVersion: 1
name: Booking support with specialists
description: A model routes each guest's message to one of three specialists, and the answer goes back on WhatsApp.
inputs:
  message: { type: text, required: true, description: What the guest wrote }
  phone: { type: text, required: true, description: The guest's WhatsApp number }
agents:
  - { id: cashier, name: Cashier, role: Payments specialist, goal: Answer questions on charges and failed payments, tools: [payments.check_payment] }
  - { id: refunder, name: Refunds desk, role: Refunds specialist, goal: Answer questions on cancellations and refunds, knowledge: [hotel-policies] }
  - { id: planner, name: Reservations, role: Reservations specialist, goal: Help with changes of dates and rooms }
  - { id: receptionist, name: Receptionist, role: Hotel receptionist, goal: Answer whatever the specialists don't }
steps:
  - { id: enquiry, type: trigger, kind: webhook, name: Guest message }
  - { id: route, type: route, name: Who can help?, by: model }
  - { id: payments, type: task, name: Payments, agent: cashier, output: answer }
  - { id: refunds, type: task, name: Refunds, agent: refunder, output: answer }
  - { id: changes, type: task, name: Changes, agent: planner, output: answer }
  - { id: front_desk, type: task, name: Front desk, agent: receptionist, output: answer }
  - { id: send, type: action, name: Send the answer, tool: whatsapp, args: { to: '{{input.phone}}', text: '{{answer}}' } }
connections:
  - { id: begin, from: enquiry, to: route }
  - { id: to_payments, from: route, to: payments }
  - { id: to_refunds, from: route, to: refunds }
  - { id: to_changes, from: route, to: changes }
  - { id: to_front_desk, from: route, to: front_desk, exit: otherwise }
  - { id: from_payments, from: payments, to: send }
  - { id: from_refunds, from: refunds, to: send }
  - { id: from_changes, from: changes, to: send }
  - { id: from_front_desk, from: front_desk, to: send }
tests:
  - name: A double charge goes to Payments
    input: { message: I was charged twice., phone: '15555550100' }
    replies:
      route: [{ choice: to_payments }]
      payments: [One of the two is only a hold. It drops off in a few days.]
      send: [{ result: { accepted: true } }]
    expect: { ran: [enquiry, route, payments, send] }
  - name: A cancellation goes to Refunds
    input: { message: Do I get my money back if I cancel?, phone: '15555550100' }
    replies:
      route: [{ choice: to_refunds }]
      refunds: ['Yes, in full, up to two days before you arrive.']
      send: [{ result: { accepted: true } }]
    expect: { ran: [enquiry, route, refunds, send] }
  - name: New dates go to Changes
    input: { message: Can we come a day later?, phone: '15555550100' }
    replies:
      route: [{ choice: to_changes }]
      changes: [Of course. Shall we move your last night too?]
      send: [{ result: { accepted: true } }]
    expect: { ran: [enquiry, route, changes, send] }
  - name: Anything else goes to the front desk
    input: { message: Is there a pool?, phone: '15555550100' }
    replies:
      route: [{ choice: to_front_desk }]
      front_desk: [There is. It opens at seven.]
      send: [{ result: { accepted: true } }]
    expect: { ran: [enquiry, route, front_desk, send] }
