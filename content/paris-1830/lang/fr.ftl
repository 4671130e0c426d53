### Traduction écrite par un modèle.

## chapter.fronde

# source: The Three Glorious Days
three_glorious_days-name = Les Trois Glorieuses

# source: July 1830: Charles X has muzzled the press and dissolved the Chamber, and Paris is coming out into the street. The crowd has hardly a musket, and nobody has thought of feeding the army.
three_glorious_days-text = Juillet 1830 : Charles X a bâillonné la presse et dissous la Chambre, et Paris descend dans la rue. La foule n'a presque pas de fusils, et personne n'a songé à nourrir l'armée.

# source: the stock of muskets
muskets-phrase = la réserve de fusils

# source: { $amount } more musket[s]
muskets-more = { $amount } fusil[s] de plus

# source: { $amount } musket[s] fewer
muskets-less = { $amount } fusil[s] de moins

# source: the Revolution has at least { $amount } musket[s]
muskets-least = la Révolution a au moins { $amount } fusil[s]

# source: no musket is left
muskets-none = il ne reste aucun fusil

# source: muskets
muskets-label = fusils

# source: the districts whose gunsmiths are empty
stripped-phrase = les quartiers dont les armureries sont vides

# source: the gunsmiths in { $value } are empty
stripped-is = les armureries sont vides dans { $value }

# source: the gunsmiths in { $value } still have stock
stripped-not = il reste des armes chez les armuriers dans { $value }

# source: empty the gunsmiths in { $value }
stripped-more = videz les armureries dans { $value }

# source: empty gunsmiths
stripped-label = armureries vides

# source: Muskets
the_muskets-name = Les fusils

# source: The Revolution keeps a stock of muskets. An Insurgent takes { $muskets_per_insurgent } to recruit, and several orders spend them. They come from gunsmiths, barracks and disarmed soldiers. A district's gunsmiths can be emptied only once, by whichever side gets there first.
the_muskets-text = La Révolution tient une réserve de fusils. Il en faut { $muskets_per_insurgent } pour recruter un Insurgé, et plusieurs ordres en dépensent. Ils viennent des armureries, des casernes et des soldats désarmés. Les armureries d'un quartier ne se vident qu'une fois, par le camp qui arrive le premier.

# source: the stock of rations
rations-phrase = la réserve de rations

# source: { $amount } more ration[s]
rations-more = { $amount } ration[s] de plus

# source: { $amount } ration[s] fewer
rations-less = { $amount } ration[s] de moins

# source: the army has at least { $amount } ration[s]
rations-least = l'armée a au moins { $amount } ration[s]

# source: the army has no rations
rations-none = l'armée n'a plus de rations

# source: rations
rations-label = rations

# source: Rations
the_rations-name = Les rations

# source: Each turn the army eats { $rations_per_turn } of the Law's rations, and each soldier that it recruits takes one more. If there is nothing to eat, the Line loses { $hunger_loyalty } loyalty, or the Royal Guard does once the Line is gone. While the stores are empty, each of the Law's soldiers has { $hunger_weakness } less Strength and influence. With { $short_rations } ration[s] or none, the loyalty of the Line drifts toward a level { $short_rations_loyalty } lower.
the_rations-text = À chaque tour, l'armée consomme { $rations_per_turn } des rations de la Loi, et chaque soldat recruté en prend une de plus. S'il n'y a rien à manger, la Ligne perd { $hunger_loyalty } de loyauté, ou la Garde royale si la Ligne n'est plus là. Tant que les magasins sont vides, chaque soldat de la Loi a { $hunger_weakness } de Force et d'influence en moins. Avec { $short_rations } ration[s] ou aucune, la loyauté de la Ligne tend vers un niveau plus bas de { $short_rations_loyalty }.

# source: the Line still serves the Law
line_serves_the_king-phrase = la Ligne sert encore la Loi

# source: the Line no longer serves the Law
line_serves_the_king-not = la Ligne ne sert plus la Loi

# source: The soldiers have had nothing to eat.
on_phase_ends = Les soldats n'ont rien eu à manger.

# source: The army is hungry: its soldiers are weaker, and { $first_to_starve } is losing heart.
tell_the_day = L'armée a faim : ses soldats faiblissent, et le moral baisse pour { $first_to_starve }.

# source: The king has conceded { $conceded }.
tell_the_day-2 = Le roi a concédé { $conceded }.

# source: At stake
on_page = Enjeux

# source: In prison
on_page-2 = En prison

# source: Barricades
on_page-3 = Barricades

# source: Districts risen
on_page-4 = Quartiers insurgés

# source: Deputies
on_page-5 = Députés

# source: no muskets
on_page-6 = sans fusils

# source: gunsmiths
on_page-7 = armuriers

# source: Muskets: { $muskets }. Rations: { $rations }.
on_board = Fusils : { $muskets }. Rations : { $rations }.

# source: The gunsmiths have nothing left in { $stripped }.
on_board-2 = Armureries vides : { $stripped }.

## demands.fronde

# source: Wages for the lost days
lost_wages-name = La paie des jours chômés

# source: A compositor who does not set type is not paid.
lost_wages-text = Un compositeur qui ne compose pas n'est pas payé.

# source: Speak of a republic
a_republic-name = Parler de république

# source: The schools want to hear the word said aloud.
a_republic-text = Les Écoles veulent entendre le mot dit tout haut.

# source: Saint-Antoine will not march with empty hands.
arms_for_the_faubourgs-text = Saint-Antoine ne marchera pas les mains vides.

# source: Arms for the faubourgs
arms_for_the_faubourgs-name = Des armes pour les faubourgs

# source: Wives and mothers are waiting at the gates.
open_the_prisons-text = Des femmes et des mères attendent aux portes.

# source: Open the prisons
open_the_prisons-name = Ouvrir les prisons

# source: The men have been under arms since dawn, in the heat.
bread_and_wine-text = Les hommes sont sous les armes depuis l'aube, en pleine chaleur.

# source: Bread and wine
bread_and_wine-name = Du pain et du vin

# source: The Prefecture finds the magistrates slow.
a_free_hand-text = La Préfecture trouve les magistrats bien lents.

# source: A free hand
a_free_hand-name = Les mains libres

# source: Avenge the Guard
avenge_the_guard-name = Venger la Garde

# source: The officers have seen their men brought down from the windows.
avenge_the_guard-text = Les officiers ont vu leurs hommes abattus depuis les fenêtres.

# source: Nobody is to be left behind bars.
empty_cells-text = Personne ne doit rester sous les verrous.

# source: Empty cells
empty_cells-name = Des cachots vides

# source: The flag over the Grève
flag_on_the_hall-name = Le drapeau sur la Grève

# source: Every revolution in Paris has gone by way of the Hôtel de Ville.
flag_on_the_hall-text = Toutes les révolutions de Paris sont passées par l'Hôtel de Ville.

# source: A carriage shall cross Paris again.
clear_streets-text = On pourra de nouveau traverser Paris en voiture.

# source: Clear streets
clear_streets-name = Des rues dégagées

# source: The carts are said to be on their way.
full_mess_tins-text = Les fourgons seraient en route.

# source: Full mess tins
full_mess_tins-name = Des gamelles pleines

## factions.fronde

# source: { $f } can count on a unit in { $d }
is_present-phrase = il y a une unité de { $f } dans { $d }

# source: the Printers
printers-name = les Imprimeurs

# source: The ordinances have put them out of work overnight.
printers-text = Les ordonnances les ont mis sur le pavé du jour au lendemain.

# source: the Students
students-name = les Étudiants

# source: They want the republic that their fathers are afraid of.
students-text = Ils veulent la république dont leurs pères ont peur.

# source: the Workers
workers-name = les Ouvriers

# source: Joiners, masons and locksmiths, who will do most of the dying.
workers-text = Menuisiers, maçons et serruriers : la plupart des morts seront des leurs.

# source: the Royal Guard
royal_guard-name = la Garde royale

# source: Well paid, well drilled and sworn to the king.
royal_guard-text = Bien payée, bien exercée, et liée au roi par serment.

# source: the Line
line-name = la Ligne

# source: Conscripts who are quartered among the people they are to fire on.
line-text = Des conscrits logés parmi ceux sur qui on leur demande de tirer.

# source: the Police
police-name = la Police

# source: They assured the ministers that Paris would not stir.
police-text = Elle a assuré aux ministres que Paris ne bougerait pas.

# source: { $u } deserts, and leaves the Revolution a musket
desert-phrase = { $u } déserte, et laisse un fusil à la Révolution

# source: { $u } deserts, and leaves a musket behind.
desert = Un soldat déserte en laissant son fusil : { $u }.

# source: the Deputies
deputies-name = les Députés

# source: The liberals of the Chamber fear the crowd almost as much as the king.
deputies-text = Les libéraux de la Chambre craignent la foule presque autant que le roi.

# source: the lead in influence in { $d }
firmness-phrase = l'écart d'influence dans { $d }

# source: the National Guard
national_guard-name = la Garde nationale

# source: It was disbanded in 1827, but nobody collected its muskets.
national_guard-text = Elle a été dissoute en 1827, mais personne n'a repris ses fusils.

# source: National Guards in their old uniforms turn out in { $d }.
national_guard-favours = Des gardes nationaux ressortent leur uniforme dans { $d }.

## july_27.fronde

# source: Tuesday 27 July
july_27-name = Mardi 27 juillet

# source: The liberal papers have come out in spite of the ban, and a crowd is gathering at the Palais-Royal. The Revolution must turn a protest into a rising. The Law means to silence the presses and clear the streets by night. If both succeed on the same turn, or neither does in time, the Revolution wins only if Opinion is at least 75.
july_27-text = Les journaux libéraux ont paru malgré l'interdiction, et la foule s'amasse au Palais-Royal. La Révolution doit changer une protestation en soulèvement. La Loi entend faire taire les presses et dégager les rues avant la nuit. Si les deux camps réussissent au même tour, ou aucun à temps, la Révolution ne l'emporte que si l'Opinion atteint 75.

# source: The masters have shut their workshops in { $d }, and the hands are in the street.
july_27-start = Les patrons ont fermé leurs ateliers dans { $d }, et les ouvriers sont dans la rue.

# source: The Prefecture has a post in { $d }, and an informer there whose face is known.
july_27-start-2 = La Préfecture a un poste dans { $d }, et un mouchard dont on connaît le visage.

# source: Where the newspapers are read aloud, and where the market porters listen.
july_27-win_the_centre-text = Là où l'on lit les journaux à voix haute, et là où les forts des Halles écoutent.

# source: Win the centre
july_27-win_the_centre-name = Gagner le centre

# source: By nightfall it must be more than a quarrel about newspapers.
july_27-rouse_the_city-text = Ce soir, ce doit être plus qu'une querelle de journaux.

# source: Rouse the city
july_27-rouse_the_city-name = Soulever la ville

# source: Paris must be sure that it is the king who has broken the law. This also settles a tie.
july_27-win_the_argument-text = Paris doit être sûr que c'est le roi qui a violé la loi. C'est aussi ce qui départage une égalité.

# source: Win the argument
july_27-win_the_argument-name = Gagner les esprits

# source: What is not printed has not happened.
july_27-silence_the_press-text = Ce qui n'est pas imprimé n'a pas eu lieu.

# source: Silence the press
july_27-silence_the_press-name = Faire taire la presse

# source: The king is to be told that Paris is quiet.
july_27-keep_the_peace-text = Il faut pouvoir dire au roi que Paris est tranquille.

# source: Keep the peace
july_27-keep_the_peace-name = Maintenir l'ordre

# source: It is all to be done in the name of the Charter.
july_27-clean_hands-text = Tout doit se faire au nom de la Charte.

# source: Clean hands
july_27-clean_hands-name = Les mains propres

# source: Crowd the Palais-Royal and the Halles, or loot the gunsmiths and barricade the working quarters. Keep Thiers and the presses away from the Gendarmes.
july_27-crowd_the_centre-text = Remplissez le Palais-Royal et les Halles, ou pillez les armureries et barricadez les quartiers populaires. Tenez Thiers et les presses loin des Gendarmes.

# source: Crowd the centre
july_27-crowd_the_centre-name = Occuper le centre

# source: Do not leave the Palais-Royal to the Gendarmes: the Law can win by holding it for two turns. Bring a crowd there now, and riot.
july_27-keep_the_garden-text = Ne laissez pas le Palais-Royal aux Gendarmes : la Loi peut gagner en le tenant deux tours. Amenez-y vite la foule, et faites une émeute.

# source: Send Gendarmes to the Bourse for Thiers and the presses, or patrol the Palais-Royal and keep the soldiers fed. House searches turn up muskets, and Le Moniteur keeps Opinion in check.
july_27-go_for_the_presses-text = Envoyez des Gendarmes à la Bourse chercher Thiers et les presses, ou patrouillez au Palais-Royal et nourrissez les soldats. Les perquisitions font trouver des fusils, et Le Moniteur retient l'Opinion.

# source: Go for the presses
july_27-go_for_the_presses-name = Viser les presses

# source: The four ordinances
july_27-ordinances-name = Les quatre ordonnances

# source: Yesterday's Moniteur suspended the freedom of the press, dissolved the new Chamber and cut the electorate.
july_27-ordinances-text = Le Moniteur d'hier a suspendu la liberté de la presse, dissous la nouvelle Chambre et réduit le corps électoral.

# source: Forty-four journalists put their names to the protest that Thiers has drafted.
july_27-ordinances-sign_the_protest-do = Quarante-quatre journalistes signent la protestation que Thiers a rédigée.

# source: Sign the protest
july_27-ordinances-sign_the_protest-name = Signer la protestation

# source: Print in secret
july_27-ordinances-print_in_secret-name = Imprimer en secret

# source: Cite Article 14
july_27-ordinances-plead_the_charter-name = Invoquer l'article 14

# source: Call out the police
july_27-ordinances-call_out_the_police-name = Envoyer la police

# source: Marmont takes command
july_27-marmont_commands-name = Marmont prend le commandement

# source: The king gives the garrison to Marshal Marmont, whom Paris has not forgiven for his surrender in 1814.
july_27-marmont_commands-text = Le roi confie la garnison au maréchal Marmont, à qui Paris n'a pas pardonné sa capitulation de 1814.

# source: Recall 1814
july_27-marmont_commands-recall_1814-name = Rappeler 1814

# source: Shut the workshops
july_27-marmont_commands-shut_the_workshops-name = Fermer les ateliers

# source: Stay in barracks
july_27-marmont_commands-stay_in_barracks-name = Rester dans les casernes

# source: Occupy the squares
july_27-marmont_commands-occupy_the_squares-name = Occuper les places

# source: Troops fire on the crowd in the rue Saint-Honoré.
july_27-first_blood-text = La troupe tire sur la foule rue Saint-Honoré.

# source: Carry the dead
july_27-first_blood-carry_the_dead-name = Porter les morts par les rues

# source: Call to arms
july_27-first_blood-call_to_arms-name = Appeler aux armes

# source: Back the troops
july_27-first_blood-back_the_troops-name = Couvrir la troupe

# source: Order an inquiry
july_27-first_blood-order_an_inquiry-name = Ordonner une enquête

# source: First blood
july_27-first_blood-name = Le premier sang

# source: barricades stand in at least { $n } working quarters
has_barricaded_quarters-phrase = des barricades se dressent dans au moins { $n } quartiers populaires

# source: at least { $in_all } units of the Revolution are in prison, including { $voices } out of Thiers and the newspapers
has_jailed_the_press-phrase = au moins { $in_all } unités de la Révolution sont en prison, dont { $voices } parmi Thiers et les journaux

## july_28.fronde

# source: Wednesday 28 July
july_28-name = Mercredi 28 juillet

# source: The east has risen in the night, and Marmont is sending his columns into its narrow streets. The Revolution must take the Hôtel de Ville, or starve the columns among its barricades. The Law must hold the Grève or the centre before its soldiers go hungry. If it does, Thursday will take a road that history did not. A tie goes to the Law.
july_28-text = L'est s'est soulevé dans la nuit, et Marmont engage ses colonnes dans ses rues étroites. La Révolution doit prendre l'Hôtel de Ville, ou affamer les colonnes entre ses barricades. La Loi doit tenir la Grève ou le centre avant que ses soldats aient faim. Si elle y parvient, le jeudi prendra un chemin que l'histoire n'a pas pris. En cas d'égalité, la Loi l'emporte.

# source: The night's work has gone furthest in { $d }.
july_28-start = C'est dans { $d } que l'ouvrage de la nuit est le plus avancé.

# source: One of Marmont's columns has set out early, and is in { $d }.
july_28-start-2 = Une des colonnes de Marmont est partie de bonne heure, et se trouve dans { $d }.

# source: Tuesday went to { $s }, and money follows success.
july_28-start-3 = Le mardi a souri à { $s }, et l'argent suit le succès.

# source: Hold the Hôtel de Ville
july_28-hold_the_hall-name = Tenir l'Hôtel de Ville

# source: It stands on the Grève, and is not safe without the Halles.
july_28-hold_the_hall-text = Il se dresse sur la Grève, et n'est pas sûr sans les Halles.

# source: The soldiers cannot stay out all night.
july_28-outlast_the_columns-text = Les soldats ne pourront pas rester dehors toute la nuit.

# source: Outlast the columns
july_28-outlast_the_columns-name = User les colonnes

# source: Paris is being unpaved.
july_28-city_of_barricades-text = On dépave Paris.

# source: City of barricades
july_28-city_of_barricades-name = La ville des barricades

# source: The road to the Bastille runs through the Grève, and must be held by men who have eaten.
july_28-open_the_road-text = Le chemin de la Bastille passe par la Grève, et il faut pour le tenir des hommes qui ont mangé.

# source: Open the road
july_28-open_the_road-name = Ouvrir la route

# source: The marshal must have something to report to Saint-Cloud.
july_28-contain_the_rising-text = Le maréchal doit avoir quelque chose à annoncer à Saint-Cloud.

# source: Contain the rising
july_28-contain_the_rising-name = Contenir le soulèvement

# source: Keep the Line
july_28-keep_the_line-name = Garder la Ligne

# source: A regiment that talks to the crowd is half lost.
july_28-keep_the_line-text = Un régiment qui parle à la foule est à moitié perdu.

# source: March the faubourgs on the Grève and the Halles. Or raise barricades everywhere, and waylay the bread.
july_28-barricade_the_hall-text = Faites marcher les faubourgs sur la Grève et les Halles. Ou bien dressez des barricades partout, et interceptez le pain.

# source: Barricade the hall
july_28-barricade_the_hall-name = Barricader la Grève

# source: Send a column from the Cité to the Grève, or clear the Halles and the Bourse. The army eats double today.
july_28-march_on_the_hall-text = Envoyez une colonne de la Cité vers la Grève, ou dégagez les Halles et la Bourse. Aujourd'hui, l'armée mange double.

# source: March on the hall
july_28-march_on_the_hall-name = Marcher sur l'Hôtel de Ville

# source: Send for bread before the barricades shut it out.
july_28-feed_the_columns-text = Faites venir du pain avant que les barricades ne l'arrêtent.

# source: Feed the columns
july_28-feed_the_columns-name = Nourrir les colonnes

# source: Marmont warns the king that the riot has become a revolution; Paris is to be put under siege.
july_28-no_longer_a_riot-text = Marmont avertit le roi que l'émeute est devenue une révolution ; Paris va être mis en état de siège.

# source: Swear to take the Grève
july_28-no_longer_a_riot-swear_to_take_the_hall-name = Jurer de prendre la Grève

# source: Dig in
july_28-no_longer_a_riot-dig_in-name = Se retrancher

# source: Proclaim the siege
july_28-no_longer_a_riot-proclaim_the_siege-name = Proclamer l'état de siège

# source: Urge concessions
july_28-no_longer_a_riot-urge_concessions-name = Conseiller des concessions

# source: No longer a riot
july_28-no_longer_a_riot-name = Ce n'est plus une émeute

# source: The flag on Notre-Dame
july_28-three_colours-name = Le drapeau sur Notre-Dame

# source: The tricolour, banned since 1815, is flying from the towers of the cathedral.
july_28-three_colours-text = Le drapeau tricolore, proscrit depuis 1815, flotte sur les tours de la cathédrale.

# source: Rally to it
july_28-three_colours-rally_to_it-name = S'y rallier

# source: Ring the great bell
july_28-three_colours-ring_the_great_bell-name = Sonner le bourdon

# source: Let it fly
july_28-three_colours-let_it_fly-name = Le laisser flotter

# source: Tear it down
july_28-three_colours-tear_it_down-name = L'arracher

# source: Laffitte at headquarters
july_28-delegation-name = Laffitte à l'état-major

# source: Five deputies, with Laffitte and Casimir Perier, come to ask Marmont to stop the firing.
july_28-delegation-text = Cinq députés, dont Laffitte et Casimir Perier, viennent demander à Marmont de faire cesser le feu.

# source: Fight on
july_28-delegation-fight_on-name = Poursuivre le combat

# source: Offer a truce
july_28-delegation-offer_a_truce-name = Proposer une trêve

# source: Lafayette comes forward
july_28-old_general-name = La Fayette s'avance

# source: At seventy-two, the hero of 1789 is back from his estate and ready to lend his name.
july_28-old_general-text = À soixante-douze ans, le héros de 1789 revient de ses terres, prêt à prêter son nom.

# source: Cheer him
july_28-old_general-cheer_him-name = L'acclamer

# source: Keep him safe
july_28-old_general-keep_him_safe-name = Le mettre à l'abri

# source: Withhold the warrant
july_28-old_general-withhold_the_warrant-name = Retenir le mandat

# source: Sign the warrant
july_28-old_general-sign_the_warrant-name = Signer le mandat

# source: at least { $n } barricades stand
has_barricades-phrase = au moins { $n } barricades se dressent

## july_29.fronde

# source: Thursday 29 July
july_29-name = Jeudi 29 juillet

# source: Paris wakes up behind thousands of barricades, and the army is penned around the Louvre and the Tuileries. The Revolution must break it before the king finds terms. The Law must keep its soldiers fed, and at their posts. A tie goes to the Law.
july_29-text = Paris s'éveille derrière des milliers de barricades, et l'armée est acculée autour du Louvre et des Tuileries. La Révolution doit la briser avant que le roi ne trouve un accommodement. La Loi doit garder ses soldats nourris, et à leur poste. En cas d'égalité, la Loi l'emporte.

# source: A band from the faubourgs has spent the night in { $d }.
july_29-start = Une bande des faubourgs a passé la nuit dans { $d }.

# source: Marmont has posted his reserve in { $d }.
july_29-start-2 = Marmont a posté sa réserve dans { $d }.

# source: Take the Louvre
july_29-take_the_louvre-name = Prendre le Louvre

# source: If the Swiss give way there, the Tuileries cannot be held.
july_29-take_the_louvre-text = Si les Suisses y lâchent pied, les Tuileries ne tiendront pas.

# source: An army with no city around it can only leave.
july_29-close_the_ring-text = Une armée qui n'a plus de ville autour d'elle ne peut que s'en aller.

# source: Close the ring
july_29-close_the_ring-name = Fermer le cercle

# source: They are the sons of working people too.
july_29-brothers_in_arms-text = Eux aussi sont des fils du peuple.

# source: Brothers in arms
july_29-brothers_in_arms-name = Frères d'armes

# source: One quarter won back would show that the army is not beaten.
july_29-break_out-text = Un seul quartier repris montrerait que l'armée n'est pas battue.

# source: Break out
july_29-break_out-name = Percer

# source: Marmont has said that he can hold out for weeks.
july_29-hold_the_palaces-text = Marmont a dit qu'il pouvait tenir des semaines.

# source: Hold the palaces
july_29-hold_the_palaces-name = Tenir les palais

# source: There must be something left to negotiate with.
july_29-save_the_crown-text = Il doit rester de quoi négocier.

# source: Save the crown
july_29-save_the_crown-name = Sauver la couronne

# source: Starve the Line
july_29-starve_the_line-name = Affamer la Ligne

# source: Take the army's bread and win over the Line. Then rush the Louvre, or take the districts around it.
july_29-starve_the_line-text = Prenez le pain de l'armée et ralliez la Ligne. Puis ruez-vous sur le Louvre, ou prenez les quartiers qui l'entourent.

# source: Keep the soldiers fed, or the Line will go over to the crowd. Hold the Louvre, or strike early for the Bourse or the Cité, and their bread.
july_29-keep_them_fed-text = Nourrissez les soldats, ou la Ligne passera à la foule. Tenez le Louvre, ou frappez tôt à la Bourse ou dans la Cité, pour leur pain.

# source: Keep them fed
july_29-keep_them_fed-name = Les nourrir

# source: With ten districts the Revolution wins at once, unless you end the turn with 3 rations.
july_29-mind_the_ring-text = Avec dix quartiers, la Révolution gagne aussitôt, sauf si vous finissez le tour avec 3 rations.

# source: The Polytechnique is out
july_29-cadets_over_the_wall-name = Polytechnique est dehors

# source: The pupils of the École polytechnique are in the street, and every band wants one to lead it.
july_29-cadets_over_the_wall-text = Les élèves de l'École polytechnique sont dans la rue, et chaque bande en veut un à sa tête.

# source: March on Babylone
july_29-cadets_over_the_wall-march_on_babylone-name = Marcher sur Babylone

# source: March on the Louvre
july_29-cadets_over_the_wall-march_on_the_louvre-name = Marcher sur le Louvre

# source: Man the colonnade
july_29-cadets_over_the_wall-man_the_colonnade-name = Garnir la colonnade

# source: Give six weeks' pay
july_29-cadets_over_the_wall-six_weeks_pay-name = Accorder un mois et demi de solde

# source: The Line wavers
july_29-line_wavers-name = La Ligne hésite

# source: On the Place Vendôme, the 5th and the 53rd are talking with the crowd.
july_29-line_wavers-text = Place Vendôme, le 5e et le 53e parlent avec la foule.

# source: Appeal to the officers
july_29-line_wavers-appeal_to_the_officers-name = En appeler aux officiers

# source: Ask for cartridges
july_29-line_wavers-ask_for_cartridges-name = Demander des cartouches

# source: Send the Swiss
july_29-line_wavers-send_the_swiss-name = Envoyer les Suisses

# source: Trust the colonels
july_29-line_wavers-trust_the_colonels-name = Se fier aux colonels

# source: The king gives way
july_29-ordinances_withdrawn-name = Le roi cède

# source: At Saint-Cloud, Charles X agrees to withdraw the ordinances and to call on the Duc de Mortemart.
july_29-ordinances_withdrawn-text = À Saint-Cloud, Charles X consent à retirer les ordonnances et à appeler le duc de Mortemart.

# source: It is too late
july_29-ordinances_withdrawn-too_late-name = Il est trop tard

# source: Send for Orléans
july_29-ordinances_withdrawn-send_for_orleans-name = Appeler le duc d'Orléans

# source: Stand by Polignac
july_29-ordinances_withdrawn-stand_by_polignac-name = Soutenir Polignac

# source: Dismiss Polignac
july_29-ordinances_withdrawn-dismiss_polignac-name = Renvoyer Polignac

# source: { $s } [holds|hold] either { $a } or { $b }
holds_either-phrase = { $s } [tient|tiennent] soit { $a } soit { $b }

# source: there has been no coup
is_unshaken-phrase = il n'y a pas eu de coup d'État

## settlement.fronde

# source: Thursday 29 July: the king's terms
settlement-name = Jeudi 29 juillet : les conditions du roi

# source: This is a road not taken. In 1830 Marmont's columns failed, and the king's concessions came too late to be heard. Here the army has had the better of Wednesday, and Charles X sends the Duc de Mortemart to Paris while he still has something to bargain with. The Law must win the Deputies or disarm the city. The Revolution must find them another king, or take back the Hôtel de Ville. If both succeed on the same turn, or neither does in time, the Revolution wins only if the National Guard leans at least 40 its way.
settlement-text = L'histoire n'a pas pris ce chemin. En 1830, les colonnes de Marmont ont échoué, et les concessions du roi sont venues trop tard pour être entendues. Ici, l'armée a eu le dessus le mercredi, et Charles X envoie le duc de Mortemart à Paris tant qu'il a de quoi négocier. La Loi doit gagner les Députés ou désarmer la ville. La Révolution doit leur trouver un autre roi, ou reprendre l'Hôtel de Ville. Si les deux camps réussissent au même tour, ou aucun à temps, la Révolution ne l'emporte que si la Garde nationale penche d'au moins 40 vers elle.

# source: The Deputies have agreed to meet in { $d }, and will listen to whoever holds it.
settlement-start = Les Députés sont convenus de se réunir dans { $d }, et écouteront qui tiendra le quartier.

# source: Wednesday's fighters have not all gone home: some are still in { $d }.
settlement-start-2 = Les combattants du mercredi ne sont pas tous rentrés : il en reste dans { $d }.

# source: Crown Orléans
settlement-crown_orleans-name = Couronner Orléans

# source: The Deputies will offer him the kingdom, if he has a house to come home to.
settlement-crown_orleans-text = Les Députés lui offriront le royaume, s'il a une maison où rentrer.

# source: Govern from the Hôtel de Ville
settlement-govern_from_the_hall-name = Gouverner de l'Hôtel de Ville

# source: A government in arms need not wait for the Chamber.
settlement-govern_from_the_hall-text = Un gouvernement en armes n'a pas à attendre la Chambre.

# source: Bring out the National Guard
settlement-bring_out_the_guard-name = Faire sortir la Garde nationale

# source: The shopkeepers must be seen to have chosen. This also settles a tie.
settlement-bring_out_the_guard-text = Il faut qu'on voie que les boutiquiers ont choisi. C'est aussi ce qui départage une égalité.

# source: Mortemart is a minister once the Deputies treat him as one.
settlement-seat_the_ministry-text = Mortemart sera ministre quand les Députés le traiteront comme tel.

# source: Seat the ministry
settlement-seat_the_ministry-name = Installer le ministère

# source: With the markets held, the muskets handed in and the soldiers fed, the king can name his own terms.
settlement-disarm_the_city-text = Les Halles tenues, les fusils rendus et les soldats nourris, le roi peut dicter ses conditions.

# source: Disarm the city
settlement-disarm_the_city-name = Désarmer la ville

# source: The king means to be a king afterwards.
settlement-yield_little-text = Le roi entend rester roi ensuite.

# source: Yield little
settlement-yield_little-name = Céder peu

# source: Lobby the Deputies and take the Palais-Royal, or gather muskets and march on the Grève. Riots frighten the Deputies. Answer the king's concessions at once, or they will win him the day.
settlement-court_the_deputies-text = Travaillez les Députés et prenez le Palais-Royal, ou rassemblez des fusils et marchez sur la Grève. Les émeutes effraient les Députés. Répondez sans tarder aux concessions du roi, ou elles lui donneront la journée.

# source: Concessions win the Deputies, and pardons Legitimacy. Or hold the Halles, and search the city for muskets. Do not wait too long: Lafayette is winning over the National Guard.
settlement-spend_the_concessions-text = Les concessions gagnent les Députés, et les grâces la Légitimité. Ou bien tenez les Halles, et fouillez la ville pour y trouver les fusils. Ne tardez pas trop : La Fayette est en train de gagner la Garde nationale.

# source: Mortemart is sent for
settlement-mortemart_arrives-name = On appelle Mortemart

# source: The king has named a new chief minister, who has yet to be seen in Paris.
settlement-mortemart_arrives-text = Le roi a nommé un nouveau président du Conseil, que Paris n'a guère vu encore.

# source: Ask for his powers
settlement-mortemart_arrives-ask_for_his_powers-name = Lui demander ses pouvoirs

# source: Keep the barricades manned
settlement-mortemart_arrives-keep_the_barricades_manned-name = Rester aux barricades

# source: Go to the Peers
settlement-mortemart_arrives-go_to_the_peers-name = Aller chez les pairs

# source: Call on Laffitte
settlement-mortemart_arrives-call_on_laffitte-name = Rendre visite à Laffitte

# source: A name on the walls
settlement-orleans_placard-name = Un nom sur les murs

# source: An unsigned placard, the work of Thiers and Mignet, puts forward the Duc d'Orléans.
settlement-orleans_placard-text = Une affiche sans signature, œuvre de Thiers et de Mignet, met en avant le duc d'Orléans.

# source: Paste it everywhere
settlement-orleans_placard-paste_it_everywhere-name = La coller partout

# source: Hold out for a republic
settlement-orleans_placard-hold_out_for_a_republic-name = Tenir pour la république

# source: Warn of another 1793
settlement-orleans_placard-warn_of_the_terror-name = Agiter le spectre de 1793

# source: Watch his house
settlement-orleans_placard-watch_his_house-name = Surveiller sa maison

# source: The Deputies must choose
settlement-chamber_sits-name = Les Députés doivent choisir

# source: They can adjourn no longer. From here on, each turn takes them further the way that they lean.
settlement-chamber_sits-text = Ils ne peuvent plus ajourner. Désormais, chaque tour les entraîne un peu plus du côté où ils penchent.

# source: Count heads
settlement-chamber_sits-count_heads-name = Compter les voix

# source: Promise places
settlement-chamber_sits-promise_places-name = Promettre des places

# source: { $p } [leans|lean] at least { $n } toward the Revolution
leans_to_the_revolution-phrase = { $p } [penche|penchent] d'au moins { $n } vers la Révolution

# source: { $p } [leans|lean] at least { $n } toward the Law
leans_to_the_law-phrase = { $p } [penche|penchent] d'au moins { $n } vers la Loi

# source: the king has made at most { $n } concessions
has_conceded_little-phrase = le roi a fait au plus { $n } concessions

## map.fronde

# source: district[s] on the Right Bank
right_bank-phrase = quartier[s] de la rive droite

# source: the Tuileries
tuileries-name = les Tuileries
    .dans = aux Tuileries

# source: The king is at Saint-Cloud, and the sentries guard an empty palace.
tuileries-text = Le roi est à Saint-Cloud, et les sentinelles gardent un palais vide.

# source: the Place Vendôme
vendome-name = la place Vendôme
    .dans = sur la place Vendôme

# source: the Palais-Royal
palais_royal-name = le Palais-Royal
    .dans = au Palais-Royal

# source: the Bourse
bourse-name = la Bourse
    .dans = à la Bourse

# source: the Louvre
louvre-name = le Louvre
    .dans = au Louvre

# source: Nothing crosses these open quays unseen.
louvre-text = Rien ne traverse ces quais découverts sans être vu.

# source: the Halles
halles-name = les Halles
    .dans = aux Halles

# source: the Porte Saint-Denis
saint_denis-name = la porte Saint-Denis
    .dans = à la porte Saint-Denis

# source: the Grève
greve-name = la Grève
    .dans = sur la Grève

# source: the Marais
marais-name = le Marais

# source: Saint-Antoine
saint_antoine-name = Saint-Antoine
    .dans = au faubourg Saint-Antoine

# source: the Cité
cite-name = la Cité

# source: Saint-Germain
saint_germain-name = Saint-Germain
    .dans = au faubourg Saint-Germain

# source: the Latin Quarter
latin_quarter-name = le Quartier latin
    .dans = au Quartier latin

# source: Saint-Marcel
saint_marcel-name = Saint-Marcel
    .dans = au faubourg Saint-Marcel

# source: The Seine
the_seine-name = La Seine

# source: The Cité, Saint-Germain, the Latin Quarter and Saint-Marcel lie across the water from the Right Bank. Each border between one of them and the Right Bank is a bridge.
the_seine-text = La Cité, Saint-Germain, le Quartier latin et Saint-Marcel sont séparés de la rive droite par le fleuve. Chaque limite entre l'un d'eux et la rive droite est un pont.

# source: Bridge
on_page-8 = Pont

# source: Working quarters
on_page-9 = Quartiers populaires

# source: the Hôtel de Ville
hotel_de_ville-name = l'Hôtel de Ville

# source: Whoever sits here can claim to speak for Paris.
hotel_de_ville-text = Qui siège ici peut prétendre parler au nom de Paris.

# source: the royal palace
palace-name = le palais du roi

# source: A mob has been through these rooms before, in 1792.
palace-text = La foule a déjà traversé ces salons, en 1792.

# source: The crowd takes turns to sit on the throne.
palace-taken = On s'assied sur le trône à tour de rôle.

# source: the Colonnade
colonnade-name = la Colonnade

# source: The Swiss fire from between the columns.
colonnade-text = Les Suisses tirent entre les colonnes.

# source: the Orléans residence
orleans_house-name = la demeure des Orléans

# source: The king's cousin is out of town, and waiting to be asked.
orleans_house-text = Le cousin du roi est à la campagne, et attend qu'on le prie.

# source: the stock exchange
exchange-name = le palais de la Bourse

# source: It opens for business as long as the street is quiet.
exchange-text = On y traite des affaires tant que la rue est calme.

# source: the Conciergerie
conciergerie-name = la Conciergerie

# source: The old prison of the Terror is still in use.
conciergerie-text = La vieille prison de la Terreur sert toujours.

# source: Notre-Dame
notre_dame-name = Notre-Dame

# source: A flag on its towers can be seen from all over Paris.
notre_dame-text = Un drapeau sur ses tours se voit de tout Paris.

# source: La Force
la_force-name = la Force

# source: A nobleman's house, long since turned into a prison.
la_force-text = Un hôtel de grand seigneur, depuis longtemps changé en prison.

# source: the Babylone barracks
babylone_barracks-name = la caserne de Babylone

# source: The depot of the Swiss, with its racks of arms.
babylone_barracks-text = Le dépôt des Suisses, avec ses râteliers d'armes.

# source: the Polytechnique
polytechnique-name = l'École polytechnique

# source: Its pupils are trained as officers, and few of them love the king.
polytechnique-text = Ses élèves sont formés en officiers, et peu d'entre eux aiment le roi.

# source: the powder magazine
powder_magazine-name = la poudrière

# source: The army keeps its powder at the edge of town.
powder_magazine-text = L'armée garde sa poudre aux confins de la ville.

## news.fronde

# source: A scorching day
heatwave-name = Une journée torride

# source: The sun beats on the soldiers in their wool coats.
heatwave-text = Le soleil tape sur les soldats en habit de drap.

# source: Stay in the shade
heatwave-stay_in_the_shade-name = Rester à l'ombre

# source: Offer water
heatwave-offer_water-name = Offrir de l'eau

# source: Promise supplies
heatwave-promise_supplies-name = Promettre des vivres

# source: Buy wine
heatwave-buy_wine-name = Acheter du vin

# source: The funds fall
funds_fall-name = La rente baisse

# source: Government bonds slide on the Bourse, and the bankers want to know who will protect them.
funds_fall-text = Les fonds publics glissent à la Bourse, et les banquiers veulent savoir qui les protégera.

# source: Reassure the bankers
funds_fall-reassure_the_bankers-name = Rassurer les banquiers

# source: Ask for a loan
funds_fall-ask_for_a_loan-name = Demander un prêt

# source: Down with the lilies
royal_arms-name = À bas les lys

# source: Suppliers to the court are taking the royal arms off their shopfronts.
royal_arms-text = Les fournisseurs de la cour ôtent les armes royales de leurs devantures.

# source: Burn the signs
royal_arms-burn_the_signs-name = Brûler les enseignes

# source: Guard the shops
royal_arms-guard_the_shops-name = Garder les boutiques

# source: Fine the shopkeepers
royal_arms-fine_the_shopkeepers-name = Mettre les boutiquiers à l'amende

# source: Whist at Saint-Cloud
king_at_cards-name = Whist à Saint-Cloud

# source: Word comes that the king is keeping to his evening game of cards.
king_at_cards-text = On apprend que le roi ne renonce pas à sa partie de cartes du soir.

# source: Spread the story
king_at_cards-spread_the_story-name = Répandre l'histoire

# source: Make a song of it
king_at_cards-make_a_song_of_it-name = En faire une chanson

# source: Praise his calm
king_at_cards-praise_his_calm-name = Louer son sang-froid

# source: Beg for funds
king_at_cards-beg_for_funds-name = Implorer des fonds

# source: Arms from the theatres
theatre_arms-name = Les armes des théâtres

# source: The property rooms of the boulevard theatres turn out to be full of real weapons.
theatre_arms-text = Les magasins d'accessoires des théâtres du boulevard regorgent de vraies armes.

# source: Take the props
theatre_arms-take_the_props-name = Prendre les accessoires

# source: Buy powder too
theatre_arms-buy_powder_too-name = Acheter aussi de la poudre

# source: Note the names
theatre_arms-note_the_names-name = Relever les noms

# source: Shut the theatres
theatre_arms-shut_the_theatres-name = Fermer les théâtres

# source: The Hôtel-Dieu is full
hospital_full-name = L'Hôtel-Dieu est plein

# source: The surgeons are treating soldiers and insurgents in the same wards, and appeal for linen.
hospital_full-text = Les chirurgiens soignent soldats et insurgés dans les mêmes salles, et demandent du linge.

# source: Look to our own
hospital_full-look_to_our_own-name = Veiller sur les nôtres

# source: Send linen
hospital_full-send_linen-name = Envoyer du linge

# source: the enemy of { $s } meets a goal that will win the day if it lasts
is_hard_pressed-phrase = l'adversaire de { $s } remplit un objectif qui lui donnera la journée s'il s'y maintient

# source: The faubourgs will not have it
faubourgs_rally-name = Les faubourgs ne l'entendent pas ainsi

# source: Word goes round that all is nearly lost, and those who had stayed at home come down.
faubourgs_rally-text = Le bruit court que tout est presque perdu, et ceux qui étaient restés chez eux descendent.

# source: Fill the streets
faubourgs_rally-fill_the_streets-name = Remplir les rues

# source: Open the caches
faubourgs_rally-open_the_caches-name = Ouvrir les caches

# source: Saint-Cloud takes fright
saint_cloud_stirs-name = Saint-Cloud prend peur

# source: The court has at last been made to understand that Paris is slipping away.
saint_cloud_stirs-text = On a enfin fait comprendre à la cour que Paris lui échappe.

# source: Every man to his post
saint_cloud_stirs-every_man_to_his_post-name = Chacun à son poste

# source: Empty the kitchens
saint_cloud_stirs-empty_the_kitchens-name = Vider les cuisines

## both.fronde

# source: Lobby the Deputies
lobby_the_deputies-name = Travailler les Députés

# source: They meet in one drawing room after another, and decide to meet again.
lobby_the_deputies-text = Ils se réunissent de salon en salon, et décident de se réunir encore.

## law.fronde

# source: Marmont's plan is to hold the crossroads, and to keep the roads between them open.
send_a_column-text = Le plan de Marmont est de tenir les carrefours, et de garder libres les voies qui les relient.

# source: Send a column
send_a_column-name = Envoyer une colonne

# source: { $d } is neither the Louvre nor the Tuileries
is_an_outpost-phrase = { $d } n'est ni le Louvre ni les Tuileries

# source: outside the Louvre and the Tuileries
is_an_outpost-with = hors du Louvre et des Tuileries

# source: The column comes back along the quays, and finds something to eat at the Louvre.
fall_back-text = La colonne revient par les quais, et trouve de quoi manger au Louvre.

# source: Fall back
fall_back-name = Se replier

# source: move { $u } to the bordering district that leans most to the Revolution, which gains { $driven_unrest } unrest
drive_out-phrase = déplacez { $u } vers le quartier voisin qui penche le plus pour la Révolution, où l'agitation monte de { $driven_unrest }

# source: The gates of the garden are shut, and the crowd spills into the streets around.
drive_back_the_crowd-text = On ferme les grilles du jardin, et la foule se déverse dans les rues voisines.

# source: Drive back the crowd
drive_back_the_crowd-name = Refouler la foule

# source: The cellars of the palace are opened to the troops.
issue_wine-text = Les caves du palais s'ouvrent à la troupe.

# source: Issue wine
issue_wine-name = Distribuer du vin

# source: the Revolution loses a third of its muskets, and at least one
confiscate_muskets-phrase = la Révolution perd un tiers de ses fusils, et un au moins

# source: Mattresses are slit from cellar to attic.
search_the_houses-text = On éventre les matelas de la cave au grenier.

# source: Search the houses
search_the_houses-name = Fouiller les maisons

# source: empty the gunsmiths in { $d }, and in the most restless district next to it that has any left and that the Revolution does not hold
cart_off_the_stock-phrase = videz les armureries dans { $d }, et dans le plus agité des quartiers voisins qui ont encore des armes et que la Révolution ne tient pas

# source: The stock is carted off against a receipt.
empty_the_gunsmiths-text = Le fonds est emporté contre un reçu.

# source: Empty the gunsmiths
empty_the_gunsmiths-name = Vider les armureries

# source: Those who signed the protest have saved the police the trouble of a list.
round_up_the_signatories-text = Ceux qui ont signé la protestation ont épargné à la police la peine d'une liste.

# source: Round up the signatories
round_up_the_signatories-name = Arrêter les signataires

# source: The best shots are told to look for whoever is giving the orders.
aim_for_the_leader-text = Les meilleurs tireurs doivent chercher celui qui commande.

# source: Aim for the leader
aim_for_the_leader-name = Viser le chef

# source: Those who fall will be carried through the city by torchlight.
fire_a_volley-text = Ceux qui tombent seront portés par la ville à la lueur des torches.

# source: Fire a volley
fire_a_volley-name = Tirer une salve

# source: In a street so narrow, the gunners have no need to aim.
fire_grapeshot-text = Dans une rue si étroite, les canonniers n'ont pas besoin de viser.

# source: Fire grapeshot
fire_grapeshot-name = Tirer à mitraille

# source: The horses come on at a trot, stirrup to stirrup.
clear_the_square-text = Les chevaux arrivent au trot, botte à botte.

# source: Clear the square
clear_the_square-name = Dégager la place

# source: { $convoy_rations } more rations, less one for every { $barricades_per_lost_ration } barricades in the city, but always at least one
bring_bread-phrase = { $convoy_rations } rations de plus, moins une par tranche de { $barricades_per_lost_ration } barricades dans la ville, mais toujours une au moins

# source: The army's bakery is on the other side of the river.
send_for_bread-text = La manutention est de l'autre côté du fleuve.

# source: Send for bread
send_for_bread-name = Faire venir du pain

# source: The soldiers eat what the quarter was queuing for.
requisition_the_ovens-text = Les soldats mangent ce pour quoi le quartier faisait la queue.

# source: Requisition the ovens
requisition_the_ovens-name = Réquisitionner les fours

# source: More men will come, and be sent wherever things are worst.
call_in_the_garrisons-text = D'autres hommes viendront, qu'on enverra là où tout va le plus mal.

# source: Call in the garrisons
call_in_the_garrisons-name = Appeler les garnisons

# source: There is no printer to be had, so it is copied out by hand.
proclaim_a_ceasefire-text = Faute d'imprimeur, on la recopie à la main.

# source: Proclaim a ceasefire
proclaim_a_ceasefire-name = Proclamer une suspension d'armes

## revolution.fronde

# source: the units of the crowd that can march on { $d } from the Revolution's working quarters
crowds_next_to-phrase = les unités de la foule qui peuvent marcher sur { $d } depuis les quartiers populaires de la Révolution

# source: at least { $least_marchers } units of the crowd are in working quarters that the Revolution holds, within two borders of { $d }
can_converge_on-phrase = au moins { $least_marchers } unités de la foule sont dans des quartiers populaires que tient la Révolution, à deux frontières au plus de { $d }

# source: the crowd of the Revolution's working quarters, up to two borders away, marches to { $d }
converge_on-phrase = la foule des quartiers populaires de la Révolution, à deux frontières au plus, marche sur { $d }

# source: Every street that leads there is full from wall to wall.
march_from_the_faubourgs-text = Chaque rue qui y mène est pleine d'un mur à l'autre.

# source: March from the faubourgs
march_from_the_faubourgs-name = Descendre des faubourgs

# source: Read out the Penal Code
read_out_the_code-name = Lire le Code pénal

# source: At the door of Le Temps, Baude reads the law on burglary to the locksmith.
read_out_the_code-text = À la porte du Temps, Baude lit au serrurier l'article sur le vol avec effraction.

# source: Marmont's orders are read aloud by people for whom they were not meant.
stop_the_couriers-text = Les ordres de Marmont sont lus tout haut par des gens à qui ils n'étaient pas destinés.

# source: Stop the couriers
stop_the_couriers-name = Arrêter les estafettes

# source: A handful of men in a guardhouse cannot argue with a whole street.
disarm_a_picket-text = Une poignée d'hommes dans un corps de garde ne discute pas avec toute une rue.

# source: { $target } holds the crowd off.
disarm_a_picket-do = La foule est tenue à distance : { $target } résiste.

# source: Disarm a picket
disarm_a_picket-name = Désarmer un piquet

# source: There is just time to reach it while the gunners reload.
turn_the_gun-text = On a juste le temps de l'atteindre pendant que les servants rechargent.

# source: Turn the gun
turn_the_gun-name = Retourner la pièce

# source: The smoke is seen, but never the man.
fire_from_the_roofs-text = On voit la fumée, jamais l'homme.

# source: Fire from the roofs
fire_from_the_roofs-name = Tirer des toits

# source: In the rue Saint-Antoine, tiles and furniture come down on the column.
stone_from_the_windows-text = Rue Saint-Antoine, les tuiles et les meubles pleuvent sur la colonne.

# source: Stone from the windows
stone_from_the_windows-name = Lapider depuis les fenêtres

# source: a bridge joins { $a } to { $b }
is_bridged-phrase = un pont relie { $a } à { $b }

# source: The bridge is swept by fire, and someone runs onto it with a flag.
rush_the_bridge-text = Le pont est balayé par le feu, et quelqu'un s'y élance avec un drapeau.

# source: Rush the bridge
rush_the_bridge-name = Forcer le pont

# source: Fowling pieces, duelling pistols, and whatever was in the window.
loot_the_gunsmiths-text = Fusils de chasse, pistolets de duel, et tout ce qui était en vitrine.

# source: Loot the gunsmiths
loot_the_gunsmiths-name = Piller les armureries

# source: Anyone who has served is given something to shoot with.
arm_the_quarter-text = Quiconque a servi reçoit de quoi tirer.

# source: Arm the quarter
arm_the_quarter-name = Armer le quartier

# source: If the lead may not be used for printing, it has another use.
melt_the_type-text = Si le plomb ne doit plus imprimer, il a un autre usage.

# source: Melt the type
melt_the_type-name = Fondre les caractères

# source: Call out the National Guard
call_out_the_guard-name = Convoquer la Garde nationale

# source: The uniforms have been in the wardrobe since 1827.
call_out_the_guard-text = Les uniformes sont dans l'armoire depuis 1827.

# source: The elms of the boulevards come down behind the soldiers.
fell_the_trees-text = Les ormes des boulevards tombent derrière les soldats.

# source: Fell the trees
fell_the_trees-name = Abattre les arbres

# source: The army's carts get as far as the first barricade.
waylay_the_bread-text = Les fourgons de l'armée vont jusqu'à la première barricade.

# source: Waylay the bread
waylay_the_bread-name = Intercepter le pain

# source: The crowd cheers the Line, and passes it something to drink.
fraternise-text = La foule crie « Vive la Ligne ! » et lui passe à boire.

# source: Fraternise
fraternise-name = Fraterniser

# source: Win over the Line
win_over_the_line-name = Rallier la Ligne

# source: The officers look away, and the ranks open.
win_over_the_line-text = Les officiers détournent les yeux, et les rangs s'ouvrent.

# source: The soldiers of the Line turn their muskets butt upward.
win_over_the_line-do = Les soldats de la Ligne mettent la crosse en l'air.

## street.fronde

# source: A boy on a roof sees the sentries, and which way the bread carts go.
scout_ahead-text = Du haut d'un toit, un gamin voit les sentinelles, et par où passent les voitures de pain.

# source: Sound the tocsin
sound_the_alarm-name = Sonner le tocsin

# source: Hoist the tricolour
hoist_the_flag-name = Hisser les trois couleurs

# source: { $influence } influence for the Revolution and { $unrest } more unrest in each district next to { $d }
cry_the_news-phrase = dans chaque quartier voisin de { $d }, la Révolution gagne { $influence } d'influence et l'agitation monte de { $unrest }

# source: One of them will give an address, and say what is in the cellar.
question_the_prisoners-text = L'un d'eux donnera une adresse, et dira ce qu'il y a dans la cave.

# source: A locksmith has to be found first, and everyone sees it done.
seize_the_presses-text = Il faut d'abord trouver un serrurier, et tout le monde regarde.

# source: The door of { $target } stays shut.
seize_the_presses-do = La porte de { $target } reste close.

# source: Fix bayonets
charge-name = Charger à la baïonnette

# source: A man whom nobody knows throws the first stone in { $here }.
provoke_a_riot-do = Un homme que personne ne connaît jette la première pierre dans { $here }.

## overnight.fronde

# source: the number of muskets kept overnight
muskets_put_by-phrase = le nombre de fusils gardés pour le lendemain

# source: muskets kept overnight
muskets_put_by-label = fusils gardés pour le lendemain

# source: the number of rations kept overnight
rations_put_by-phrase = le nombre de rations gardées pour le lendemain

# source: rations kept overnight
rations_put_by-label = rations gardées pour le lendemain

# source: the side that won the day before
yesterdays_victor-phrase = le camp qui a gagné la veille

# source: winner of the day
yesterdays_victor-label = vainqueur de la journée

# source: the Line ended the day before restless or worse
line_is_sullen-phrase = la Ligne a fini la veille agitée, ou pire

# source: the Line did not end the day before restless or worse
line_is_sullen-not = la Ligne n'a fini la veille ni agitée ni pire

# source: the Line is sullen
line_is_sullen-label = la Ligne est maussade

# source: Overnight
overnight-name = D'un jour à l'autre

# source: In a campaign, muskets and rations that are left when a day ends are added to the next day's, up to { $most_put_by } of each. If the Line ends a day restless or worse, it starts the next with { $remembered_loyalty } less loyalty. A leader who has been killed does not come back. Tuesday's winner has { $victors_purse } more money on Wednesday, and Wednesday's decides which Thursday is played.
overnight-text = En campagne, les fusils et les rations qui restent à la fin d'une journée s'ajoutent à ceux du lendemain, jusqu'à { $most_put_by } de chaque sorte. Si la Ligne finit une journée agitée ou pire, elle commence la suivante avec { $remembered_loyalty } de loyauté en moins. Un chef qui a été tué ne revient pas. Le vainqueur du mardi a { $victors_purse } d'argent de plus le mercredi, et celui du mercredi décide du jeudi qui sera joué.

# source: if another day follows, keep for it the muskets, the rations, the mood of the Line and the name of the winner
turn_in-phrase = si une autre journée suit, gardez pour elle les fusils, les rations, l'humeur de la Ligne et le nom du vainqueur

# source: add what the day before has left: its muskets, its rations and the mood of the Line
wake_up-phrase = ajoutez ce qu'a laissé la veille : ses fusils, ses rations et l'humeur de la Ligne

# source: Kept from yesterday: { $muskets_put_by } musket[s] for the crowd, and { $rations_put_by } ration[s] for the army.
wake_up = Il reste d'hier { $muskets_put_by } fusil[s] pour la foule, et { $rations_put_by } ration[s] pour l'armée.

# source: The Line has not forgotten yesterday, and falls in slowly.
wake_up-2 = La Ligne n'a pas oublié la journée d'hier, et se range sans hâte.

## statuses.fronde

# source: Lockout
workshops_shut-name = Ateliers fermés

# source: The masters have locked their doors, and their hands have nowhere to go but the street.
workshops_shut-text = Les patrons ont fermé leurs portes, et leurs ouvriers n'ont plus que la rue.

# source: Men with handkerchiefs on their swords go from one corner to the next.
truce-text = Des hommes vont d'un carrefour à l'autre, un mouchoir au bout de l'épée.

# source: Truce
truce-name = Trêve
    .gender = f

# source: { $o } is an assault or a volley
breaks_a_truce-phrase = { $o } est un assaut ou une salve

# source: to assault or to fire a volley
breaks_a_truce-with = d'assaut ou de salve

# source: Public scrutiny
witnesses-name = Devant témoins

# source: Every name is being taken down for the courts.
witnesses-text = Chaque nom est relevé pour les tribunaux.

# source: There is a musket behind every shutter.
quarter_in_arms-text = Il y a un fusil derrière chaque volet.

# source: Quarter in arms
quarter_in_arms-name = Prise d'armes
    .gender = f

# source: They are still warm from the mould.
fresh_bullets-text = Elles sortent du moule, encore tièdes.

# source: Fresh bullets
fresh_bullets-name = Balles neuves

# source: Encirclement
cut_off-name = Encerclement

# source: The street has closed again behind the column.
cut_off-text = La rue s'est refermée derrière la colonne.

# source: Good heart
in_good_heart-name = Cœur au ventre

# source: For once, the men have eaten and drunk.
in_good_heart-text = Pour une fois, les hommes ont mangé et bu.

# source: March of the garrisons
garrisons_on_the_road-name = Marche des garnisons

# source: Battalions are marching in from Versailles and Saint-Denis.
garrisons_on_the_road-text = Des bataillons arrivent de Versailles et de Saint-Denis.

# source: Watch on the carts
carts_watched-name = Convois guettés

# source: Every load of bread is signalled from roof to roof.
carts_watched-text = Chaque chargement de pain est signalé de toit en toit.

# source: Lost dispatches
orders_astray-name = Dépêches perdues

# source: Headquarters is waiting for answers that will not come.
orders_astray-text = L'état-major attend des réponses qui ne viendront pas.

# source: List of suspects
names_taken-name = Liste de suspects

# source: The police know whom to ask for, and at which table.
names_taken-text = La police sait qui demander, et à quelle table.

# source: The courtyards are full of men who have been told when to come out.
ambush-text = Les cours sont pleines d'hommes à qui l'on a dit quand sortir.

# source: Ambush
ambush-name = Embuscade

## strategies.fronde

# source: Pack the centre
pack_the_centre-name = Masser la foule au centre

# source: Fill the garden
fill_the_garden-name = Remplir le jardin

# source: Bait the garden
bait_the_garden-name = Tendre un piège au jardin

# source: Print and hold
print_and_hold-name = Imprimer et tenir

# source: Crowd the hall
crowd_the_hall-name = Masser la foule à l'Hôtel de Ville

# source: Besiege the hall
besiege_the_hall-name = Assiéger l'Hôtel de Ville

# source: Garrison the hall
garrison_the_hall-name = Masser la troupe à l'Hôtel de Ville

# source: Sit in the louvre
sit_in_the_louvre-name = S'enfermer au Louvre

# source: Starve and rush
starve_and_rush-name = Affamer, puis foncer

# source: Concede everything
concede_everything-name = Tout concéder

# source: Cordon and wait
cordon_and_wait-name = Boucler et attendre

# source: Rush the deputies
rush_the_deputies-name = Brusquer les Députés

# source: Lobby for the duke
lobby_for_the_duke-name = Plaider pour le duc

## streets.fronde

# source: Of the influence that a side's units, buildings and neighbours bring to a district each turn, only the first { $street_room } points count in full. The rest count for a third.
narrow_streets-text = De l'influence que les unités, les bâtiments et les voisins d'un camp apportent à un quartier à chaque tour, seuls les { $street_room } premiers points comptent en entier. Le reste compte pour un tiers.

# source: Narrow streets
narrow_streets-name = Rues étroites

# source: { $amount }, of which anything over { $street_room } counts for a third
crowded-phrase = { $amount }, dont ce qui dépasse { $street_room } compte pour un tiers

# source: A side takes a district once influence there leans { $control_influence } its way. From turn { $deciding_turn }, a district that leans toward a side which does not hold it moves { $deciding_influence } further that way each turn.
taking_sides-text = Un camp prend un quartier dès que l'influence y penche de { $control_influence } en sa faveur. À partir du tour { $deciding_turn }, un quartier qui penche vers un camp qui ne le tient pas glisse de { $deciding_influence } de ce côté à chaque tour.

# source: Taking sides
taking_sides-name = Prendre parti

# source: Hiding places
coming_out-name = Cachettes

# source: Only Gamins, Marksmen and Informers can stay hidden for good. Any other hidden unit that is not lying low comes into the open with a chance of { $surfacing_chance } each turn.
coming_out-text = Seuls les Gamins, les Tirailleurs et les Mouchards peuvent rester cachés pour de bon. Toute autre unité cachée qui ne fait pas profil bas a { $surfacing_chance } de chances de reparaître à chaque tour.

## terms.fronde

# source: the district where the Deputies meet
meeting_place-phrase = le quartier où se réunissent les Députés

# source: the Deputies meet in
meeting_place-label = lieu de réunion des Députés

# source: concession[s]
concession-phrase = concession[s]

# source: when it is made
concession-made-phrase = quand elle est faite

# source: the repeal of the ordinances
the_ordinances-name = le retrait des ordonnances

# source: The press is to be free again, and the Chamber is to meet.
the_ordinances-text = La presse redeviendra libre, et la Chambre se réunira.

# source: a liberal ministry
the_ministry-name = un ministère libéral

# source: There is to be a portfolio for Casimir Perier, and another for General Gérard.
the_ministry-text = Il y aura un portefeuille pour Casimir Perier, et un autre pour le général Gérard.

# source: the return of the National Guard
the_national_guard-name = le retour de la Garde nationale

# source: The shopkeepers are to have their uniforms back, and their muskets.
the_national_guard-text = Les boutiquiers retrouveront leurs uniformes, et leurs fusils.

# source: what the king has conceded
conceded-phrase = ce que le roi a concédé

# source: the king has conceded { $value }
conceded-is = le roi a concédé { $value }

# source: the king has not conceded { $value }
conceded-not = le roi n'a pas concédé { $value }

# source: conceded
conceded-label = concessions

# source: the number of concessions made
concessions_made-phrase = le nombre de concessions faites

# source: The king's terms
the_kings_terms-name = Les conditions du roi

# source: The Deputies lean { $meeting_pull } each turn toward the side that holds the district where they meet. Each riot turns them { $deputies_fright } toward the Law, and each assault as far against the side that makes it. When the Revolution leads in districts, each after the first draws them { $street_pull } a turn.
the_kings_terms-text = Les Députés penchent de { $meeting_pull } à chaque tour vers le camp qui tient le quartier où ils se réunissent. Chaque émeute les tourne de { $deputies_fright } vers la Loi, et chaque assaut d'autant contre le camp qui le donne. Chaque quartier d'avance de la Révolution, après le premier, les attire de { $street_pull } par tour.

# source: the pull of their meeting place
pull_of_the_meeting-phrase = l'attrait de leur lieu de réunion

# source: the pull of the street
pull_of_the_street-phrase = l'attrait de la rue

# source: Division of the Chamber
division-name = Heure du vote

# source: Nobody wants to be the last to join the winning side.
division-text = Personne ne veut être le dernier à rejoindre le vainqueur.

# source: grant { $what }, with all that follows from it
concede-phrase = accordez { $what }, avec tout ce qui s'ensuit

# source: Each would have been enough, a day sooner.
make_a_concession-text = Chacune aurait suffi, un jour plus tôt.

# source: Make a concession
make_a_concession-name = Faire une concession

# source: Ride to Neuilly
ride_to_neuilly-name = Courir à Neuilly

# source: The duke is not at home, but his sister is willing to answer for him.
ride_to_neuilly-text = Le duc n'est pas chez lui, mais sa sœur veut bien répondre pour lui.

# source: Deputies
on_page-10 = Députés

# source: The Deputies meet in { $d }.
on_board-3 = Les Députés se réunissent dans { $d }.

## ties.fronde

# source: It is a tie if both sides meet an objective on the same turn, or if neither has by the last. The Law wins a tie, with two exceptions. On Tuesday the Revolution does if it has won the argument, and on the Thursday of the king's terms if it has brought out the National Guard.
ties-text = Il y a égalité si les deux camps remplissent un objectif au même tour, ou si aucun n'y est parvenu au dernier. La Loi l'emporte alors, à deux exceptions près : le mardi, la Révolution l'emporte si elle a gagné les esprits, et le jeudi des conditions du roi, si elle a fait sortir la Garde nationale.

# source: Ties
ties-name = Égalités

# source: Opinion decides: the Revolution needs 75, and it stands at { $opinion }.
tell_what_settles_a_tie = L'Opinion départage : il faut 75 à la Révolution, et elle est à { $opinion }.

# source: The National Guard decides: the Revolution needs a leaning of 40, and it stands at { $national_guard_leaning }.
tell_what_settles_a_tie-2 = La Garde nationale départage : il faut à la Révolution un penchant de 40, et il est de { $national_guard_leaning }.

# source: A tie goes to { $level_ties_to }.
tell_what_settles_a_tie-3 = L'égalité profite à { $level_ties_to }.

# source: Both sides are close to winning, and may do so on the same turn.
warn_of_a_tie = Les deux camps sont près de gagner, et peuvent y parvenir au même tour.

# source: Time is running out, and it is a tie if nobody has won by turn { $level_turns }.
warn_of_a_tie-2 = Le temps presse : il y aura égalité si personne n'a gagné à la fin du tour { $level_turns }.

# source: Both sides have met an objective on the same turn.
explain_a_tie = Les deux camps ont rempli un objectif au même tour.

# source: Night has fallen, and neither side has met an objective.
explain_a_tie-2 = La nuit est tombée, et aucun camp n'a rempli d'objectif.

# source: Tie-break
on_page-11 = En cas d'égalité

## law.fronde

# source: No uniform in Paris is more disliked.
gendarme-text = Aucun uniforme n'est plus détesté à Paris.

# source: Gendarme
gendarme-name = Gendarme

# source: He is paid by the report.
informer-text = Il est payé au rapport.

# source: Informer
informer-name = Mouchard

# source: add an Informer in { $d }, in the open
post_a_known_informer-phrase = ajoutez un Mouchard à découvert dans { $d }

# source: A conscript from the provinces, who has no quarrel with Paris.
fusilier-text = Un conscrit de province, qui n'a rien contre Paris.

# source: Fusilier
fusilier-name = Fusilier

# source: Swiss Guard
swiss_guard-name = Garde suisse
    .plural = Gardes suisses

# source: His red coat reminds everyone of 1792.
swiss_guard-text = Son habit rouge rappelle 1792 à tout le monde.

# source: Grenadier of the Guard
grenadier-name = Grenadier de la Garde

# source: He will do his duty, though he may have done it for the Emperor once.
grenadier-text = Il fera son devoir, comme il l'a peut-être fait jadis pour l'Empereur.

# source: Splendid on a boulevard, and helpless in an alley.
lancer-text = Superbe sur un boulevard, et sans défense dans une ruelle.

# source: Lancer
lancer-name = Lancier

# source: It was cast for open country.
cannon-text = Il a été fondu pour la rase campagne.

# source: Cannon
cannon-name = Canon

# source: Le Moniteur
le_moniteur-name = Le Moniteur
    .de = du Moniteur
    .a = au Moniteur

# source: The official newspaper, in which the ordinances appeared.
le_moniteur-text = Le journal officiel, où les ordonnances ont paru.

# source: Marshal Marmont
marmont-name = le maréchal Marmont

# source: He disapproves of the ordinances, and is to enforce them.
marmont-text = Il désapprouve les ordonnances, et doit les faire exécuter.

# source: Prefect Mangin
mangin-name = le préfet Mangin

# source: The Prefect of Police has answered for the calm of Paris.
mangin-text = Le préfet de police a répondu du calme de Paris.

# source: Prince de Polignac
polignac-name = le prince de Polignac

# source: The chief minister is serenely sure that all is well.
polignac-text = Le président du Conseil est sereinement certain que tout va bien.

# source: Duc de Mortemart
mortemart-name = le duc de Mortemart

# source: The ambassador to Russia, home on leave and feverish, has not asked to be chief minister.
mortemart-text = L'ambassadeur en Russie, en congé et fiévreux, n'a pas demandé à présider le Conseil.

## revolution.fronde

# source: He was the first to read the ordinances, and the first to lose by them.
typesetter-text = Il a été le premier à lire les ordonnances, et le premier à en pâtir.

# source: Typesetter
typesetter-name = Typographe

# source: He has left his law books open on the table.
student-text = Il a laissé ses livres de droit ouverts sur la table.

# source: Student
student-name = Étudiant

# source: A workman in shirtsleeves, with somebody else's musket.
insurgent-text = Un ouvrier en bras de chemise, avec le fusil d'un autre.

# source: Insurgent
insurgent-name = Insurgé

# source: The crowd will follow anyone in that uniform.
cadet-text = La foule suit quiconque porte cet uniforme.

# source: Cadet
cadet-name = Polytechnicien

# source: He knows every courtyard, and nobody looks at him.
gamin-text = Il connaît toutes les cours, et personne ne le regarde.

# source: Gamin
gamin-name = Gamin

# source: He learned his trade under the Emperor.
marksman-text = Il a appris son métier sous l'Empereur.

# source: Marksman
marksman-name = Tirailleur

# source: Le National
le_national-name = Le National
    .de = du National
    .a = au National

# source: Founded in January, to hold the king to the Charter.
le_national-text = Fondé en janvier, pour enfermer le roi dans la Charte.

# source: Le Temps
le_temps-name = Le Temps
    .de = du Temps
    .a = au Temps

# source: It has come out without leave, and given its copies away.
le_temps-text = Il a paru sans autorisation, et distribué ses numéros pour rien.

# source: National Guardsman
guardsman-name = Garde national
    .plural = Gardes nationaux

# source: A shopkeeper, who has come out as much to guard the shops as to fight.
guardsman-text = Un boutiquier, sorti autant pour garder les boutiques que pour se battre.

# source: It is dragged along by hand, with a pupil of the Polytechnique to lay it.
captured_gun-text = On le traîne à bras, avec un polytechnicien pour le pointer.

# source: Captured gun
captured_gun-name = Canon capturé

# source: Adolphe Thiers
thiers-name = Adolphe Thiers

# source: A young journalist, who already has another king in mind.
thiers-text = Un jeune journaliste, qui a déjà un autre roi en tête.

# source: Godefroy Cavaignac
cavaignac-name = Godefroy Cavaignac

# source: The son of a regicide, and proud of it.
cavaignac-text = Fils de régicide, et fier de l'être.

# source: He has commanded the National Guard before, in 1789.
lafayette-text = Il a déjà commandé la Garde nationale, en 1789.

# source: Lafayette
lafayette-name = La Fayette
    .de = de La Fayette
    .a = à La Fayette

## works.fronde

# source: A hand press, a candle and a lookout.
cellar_press-text = Une presse à bras, une chandelle et un guetteur.

# source: Cellar press
cellar_press-name = Presse clandestine
    .gender = f

# source: Whole families roll cartridges at the kitchen table.
cartridge_shop-text = Des familles entières roulent des cartouches sur la table de la cuisine.

# source: Cartridge shop
cartridge_shop-name = Atelier de cartouches

# source: The old electoral committees find a new use for their lists.
ward_committees-text = Les anciens comités électoraux trouvent un nouvel emploi à leurs listes.

# source: Ward committees
ward_committees-name = Comités d'arrondissement

# source: They are carried up to the top floors by the basketful.
paving_stones-text = On les monte aux derniers étages à pleins paniers.

# source: Paving stones
paving_stones-name = Pavés

# source: A few deputies agree to govern, under a modest name.
municipal_commission-text = Quelques députés consentent à gouverner, sous un nom modeste.

# source: Municipal commission
municipal_commission-name = Commission municipale
    .gender = f

# source: A sentry box, a lantern and a rack of muskets.
guard_post-text = Une guérite, une lanterne et un râtelier de fusils.

# source: Guard post
guard_post-name = Corps de garde

# source: An oven is worth a battalion, if it can be kept alight.
field_bakery-text = Un four vaut un bataillon, pourvu qu'il reste allumé.

# source: Field bakery
field_bakery-name = Boulangerie de campagne
    .gender = f

# source: Courts martial
courts_martial-name = Conseils de guerre

# source: The articles of war are read out to each company.
courts_martial-text = On lit le code militaire devant chaque compagnie.

# source: The Prefecture has been keeping notes since Fouché.
police_files-text = La Préfecture prend des notes depuis Fouché.

# source: Police files
police_files-name = Fiches de police

# source: They march in front, with axes and leather aprons.
sappers-text = Ils marchent en tête, avec leurs haches et leurs tabliers de cuir.

# source: Sappers
sappers-name = Sapeurs
