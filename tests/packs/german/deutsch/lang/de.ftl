### Model-written. It has only what one level shows: `fronde translate` adds the rest.

# source: the Market
market-name = der Markt
    .gender = m
    .in = auf dem Markt
    .akkusativ = den Markt

# source: the Hill
hill-name = der Hügel
    .gender = m
    .in = auf dem Hügel
    .akkusativ = den Hügel

# source: the Weavers
weavers-name = die Weber
    .number = plural

# source: Striker
striker-name = Streikender

# source: Make a speech
make_a_speech-name = Eine Rede halten

# source: The strike
strike-name = Der Streik

# source: Take the market
strike-take_the_market-name = Den Markt einnehmen

# source: { $level }: turn { $turn } of { $level_turns }
show_gauges = { $level }: Runde { $turn } von { $level_turns }

# source: Heat { $heat }, Legitimacy { $legitimacy }, Opinion { $opinion }
show_gauges-2 = Fahndungsdruck { $heat }, Legitimität { $legitimacy }, Stimmung { $opinion }

# source: (you)
show_gauges-4 = (Sie)

# source: { $s }{ $you }:\t{ $s_ap } AP, { $s_money } money, Authority { $s_authority }{ $upgrades }
show_gauges-5 = { $s }{ $you }:\t{ $s_ap } AP, { $s_money } Geld, Autorität { $s_authority }{ $upgrades }

# source: Each turn you take in { $total_income_us } and pay { $total_upkeep_us }.
show_gauges-6 = Jede Runde nehmen Sie { $total_income_us } ein und zahlen { $total_upkeep_us }.

# source: District\tHeld by\tInfluence\tUnrest\tWhat is there
show_map = Viertel\tGehört\tEinfluss\tUnruhe\tWas dort ist

# source: you
show_map-2 = Ihnen

# source: yours
show_map-5 = Ihre Leute

# source: \t\t\t\t{ $title }: { $joined_people_premises }
show_forces = \t\t\t\t{ $title }: { $joined_people_premises }

# source: { $amount } for { $revolution }
leaning_text = { $amount } für { $revolution }

# source: Faction\tSide\tMood\tLoyalty\tPower
show_factions = Gruppe\tSeite\tLaune\tTreue\tMacht

# source: You win
show_objectives-2 = Sie gewinnen

# source: { $whose }: { $o }{ $progress }. { $rules_of_o }
show_objectives-5 = { $whose }: { $o }{ $progress }. { $rules_of_o }

# source: If time runs out with no winner, { $level_ties_to } [wins|win].
show_objectives-6 = Läuft die Zeit ohne Sieger ab, gewinnt { $level_ties_to }.

# source: { $u } in { $u_district }{ $hidden_text_u }
label_unit = { $u } in { $u_district }{ $hidden_text_u }

# source: district[s]
district-phrase = Viertel
    .gender = n

# source: { $amount } more unrest in { $self }
district-unrest-more = { $amount } mehr Unruhe in { $self }

# source: unrest
district-unrest-label = Unruhe

# source: influence
district-influence-label = Einfluss

# source: hold { $self }
district-holder-aim = halten Sie { $self-akkusativ }

# source: { $s } [takes|take] { $d }.
capture = { $s } { $s-number ->
        [plural] nehmen
       *[singular] nimmt
    } { $d-akkusativ } ein.

# source: loyal
Mood-loyal = treu

# source: loyalty
faction-loyalty-label = Treue

# source: power
faction-power-label = Macht

# source: { $s } [has|have] won.
win = { $s } [hat|haben] gewonnen.

# source: { $o_side } [has|have] met an objective: { $o }. { $rules_of_o }
tell_how_it_ended = { $o_side } [hat|haben] ein Ziel erreicht: { $o }. { $rules_of_o }

# source: Both sides have met one, and a tie goes to { $level_ties_to }.
tell_how_it_ended-2 = Beide Seiten haben eines erreicht. Bei Gleichstand gewinnt: { $level_ties_to }.

# source: Time is up and no objective is met. A tie goes to { $level_ties_to }.
tell_how_it_ended-3 = Die Zeit ist um, und kein Ziel ist erreicht. Bei Gleichstand gewinnt: { $level_ties_to }.

# source: the Revolution
revolution-name = die Revolution
    .genitiv = der Revolution

# source: the Law
law-name = das Gesetz
    .genitiv = des Gesetzes

# source: moves
Phase-moves = Bewegungen

# source: orders
Phase-orders = Befehle

# source: city
Phase-city = Stadt

# source: objectives
Phase-objectives = Ziele

# source: unit[s]
unit-phrase = Einheit[|en]
    .gender = f

# source: of { $value }
unit-side-with = { $value-genitiv }

# source: Move
move-name = Bewegen

# source: move { $u } to a bordering district
set_off-phrase = bewegen Sie { $u } in ein Nachbarviertel

# source: { $u } [goes|go] to { $to }.
relocate = { $u } geht: { $to }.

# source: { $one }, { $other }
fronde-comma = { $one }, { $other }

# source: { $label }: { $value }
fronde-labelled = { $label }: { $value }

# source: { $words }.
fronde-sentence = { $words }.

# source: { $name } ({ $details })
fronde-with-details = { $name } ({ $details })

# source: { $noun } { $more }
fronde-qualified = { $noun } { $more }

# source: your side
fronde-your-side = Ihre Seite
    .genitiv = Ihrer Seite

# source: a { $noun }
fronde-a = { $noun-gender ->
        [f] eine { $noun }
       *[n] ein { $noun }
    }
    .in = in { $noun-gender ->
        [f] einer
       *[n] einem
    } { $noun }

# source: { $thing } of your choice
fronde-of-your-choice = { $thing } Ihrer Wahl
    .in = { $thing-in } Ihrer Wahl

# source: Turn { $number }
fronde-turn = Runde { $number }

# source: { $number }. { $name }
fronde-phase = { $number }. { $name }

# source: Your orders ({ $ap } AP and { $money } money left)
fronde-ask-orders = Ihre Befehle (noch { $ap } AP und { $money } Geld)

# source: { $order }: where?
fronde-ask-where = { $order }: wo?

# source: End the turn
fronde-end-turn = Runde beenden

# source: { $amount } AP
fronde-terms-ap = { $amount } AP

# source: phase { $number }
fronde-terms-phase = Phase { $number }

# source: priority { $number }
fronde-terms-priority = Rang { $number }

# source: Seed { $seed }. Type h at any time for help.
fronde-seed-and-help = Startwert { $seed }. Mit h bekommen Sie jederzeit Hilfe.

# source: Press Enter to plan the next turn.
fronde-press-enter = Drücken Sie die Eingabetaste, um die nächste Runde zu planen.

# source: Planned: { $orders }.
fronde-planned = Geplant: { $orders }.

# source: Type ? for more on each, u to take back, h for help.
fronde-more-help = Mit ? erfahren Sie mehr, mit u nehmen Sie etwas zurück, mit h bekommen Sie Hilfe.

# source: Victory for { $player } on turn { $turn }, with { $count } { $count -> [one] star *[other] stars } of 3.
fronde-victory-with-stars = Sieg für { $player } in Runde { $turn }, mit { $count } von 3 Sternen.

# source: Seed { $seed }, { $count } { $count -> [one] choice *[other] choices }, state { $hash }
fronde-run-summary = Startwert { $seed }, { $count } { $count ->
        [one] Entscheidung
       *[other] Entscheidungen
    }, Zustand { $hash }
