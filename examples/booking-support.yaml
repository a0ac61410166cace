formatVersion: 1
name: Booking support
description: A cashier looks into a booking. A paid one gets its code, and an unpaid one an apology from the refund policy.
inputs:
  booking: { type: text, required: true, description: The booking's reference }
  phone: { type: text, required: true, description: The guest's WhatsApp number }
  code: { type: text, required: true, description: The code that opens the door }
agents:
  # It has one tool, so Success after its step means that the payment was checked.
  - { id: cashier, name: Cashier, role: Hotel cashier, goal: Say whether a booking is paid, tools: [payments.check_payment] }
  - id: receptionist
    name: Receptionist
    role: Hotel receptionist
    goal: Settle each guest's booking quickly and kindly
    knowledge: [hotel-policies]
steps:
  - { id: enquiry, type: trigger, kind: webhook, name: Guest enquiry }
  - id: look
    type: task
    name: Look into the booking
    agent: cashier
    instructions: Check the payment for booking {{input.booking}}. If it is paid, answer with the one word "success". If not, say what went wrong without using that word.
  # The word first, in any case: "Success." passes, and "unsuccessful" and "no success" don't.
  - id: paid
    type: condition
    name: Is it paid?
    when:
      expression: matches(previous, '(?i)^\W*success\b')
  - id: send_code
    type: action
    name: Send the booking code
    tool: whatsapp
    args: { to: '{{input.phone}}', text: 'Booking {{input.booking}} is confirmed. Your code is {{input.code}}.' }
  - id: apology
    type: task
    name: Write an apology
    agent: receptionist
    instructions: Find the refund policy, and write the guest a short apology that says what it means for them. Don't send it.
  - { id: send_apology, type: action, name: Send the apology, tool: whatsapp, args: { to: '{{input.phone}}', text: '{{apology}}' } }
  - id: send_delay
    type: action
    name: Say it couldn't be checked
    tool: whatsapp
    args: { to: '{{input.phone}}', text: "We can't check booking {{input.booking}} just now. Please ask again shortly, or call the front desk." }
connections:
  - { id: begin, from: enquiry, to: look }
  - { id: looked, from: look, to: paid, when: { result: success } }
  - { id: not_checked, from: look, to: send_delay, when: { result: failure } }
  - { id: is_paid, from: paid, to: send_code, exit: 'yes' }
  - { id: is_unpaid, from: paid, to: apology, exit: 'no' }
  - { id: written, from: apology, to: send_apology }
tests:
  - name: A paid booking gets its code
    input: { booking: B-1042, phone: '15555550100', code: K7Q2 }
    replies:
      look:
        - { tool: payments.check_payment, args: { booking: B-1042 }, result: { status: paid } }
        - Success.
      send_code: [{ result: { accepted: true } }]
    expect: { ran: [enquiry, look, paid, send_code] }
  - name: A declined card gets an apology
    input: { booking: B-1043, phone: '15555550101', code: M3X8 }
    replies:
      look:
        - { tool: payments.check_payment, args: { booking: B-1043 }, result: { status: declined } }
        - The payment was unsuccessful, as the card was declined.
      apology:
        - tool: knowledge
          args: { query: refund policy }
          result: { passages: [{ base: hotel-policies, file: refunds.md, text: Any hold on a declined card is released within five days. }] }
        - We are sorry, but your card was declined. Any hold on it is released within five days.
      send_apology: [{ result: { accepted: true } }]
    expect: { ran: [enquiry, look, paid, apology, send_apology] }
  - name: With the payment server down, the guest is asked to try again
    input: { booking: B-1042, phone: '15555550100', code: K7Q2 }
    replies:
      look:
        - { tool: payments.check_payment, args: { booking: B-1042 }, error: The server could not be reached. }
        - I could not reach the payment server.
      send_delay: [{ result: { accepted: true } }]
    expect: { ran: [enquiry, look, send_delay] }
