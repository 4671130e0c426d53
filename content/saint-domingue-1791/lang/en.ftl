### Translated by a model.

## affichage.fronde

# source: Les camps
on_page = The camps

# source: Libres (sur { $libres_pour_vaincre })
on_page-2 = Free (of { $libres_pour_vaincre })

# source: Lassitude (sur { $lassitude_pour_traiter })
on_page-3 = Weariness (of { $lassitude_pour_traiter })

# source: Lassitude (sur { $lassitude_pour_se_soumettre })
on_page-4 = Weariness (of { $lassitude_pour_se_soumettre })

# source: Élan (sur { $elan_pour_proclamer })
on_page-5 = Momentum (of { $elan_pour_proclamer })

# source: Anglais (sur { $anglais_pour_debarquer })
on_page-6 = British (of { $anglais_pour_debarquer })

# source: Récolte
on_page-7 = Harvest

# source: Besoins
on_page-8 = Needs

# source: Mornes
on_page-9 = Hills

# source: Ports
on_page-10 = Ports

# source: Asservis
on_page-11 = Enslaved

# source: Jardins
on_page-12 = Gardens

# source: brûlé
on_page-13 = burnt

# source: Ateliers libres : { $libres }. Vivres : { $vivres } (récolte { $recolte }, besoins { $besoins }). Lassitude : { $lassitude }. Fièvre : { $fievre }.
on_board = Free ateliers: { $libres }. Provisions: { $vivres } (harvest { $recolte }, needs { $besoins }). Weariness: { $lassitude }. Fever: { $fievre }.

# source: aucun
on_board-2 = none

# source: Ateliers en esclavage : { $asservis }.
on_board-3 = Enslaved ateliers: { $asservis }.

# source: aucune
on_board-4 = none

# source: Places à vivres : { $jardins }.
on_board-5 = Provision grounds: { $jardins }.

# source: À { $seuil } de lassitude, vous perdez, et un seul tour peut en ajouter 4 ou plus : 2 si la Colonie tente les chefs, 1 par prisonnier relâché, 2 par disette, 1 par amnistie (2 sous 3 rations). Tenez conseil tôt : cela en ôte 2, pour 1 ration et 1 d'argent, un tour sur trois.
alerte_lassitude = At { $seuil } weariness you lose, and one turn can add 4 or more: 2 if the Colony tempts the leaders, 1 for each prisoner released, 2 for hunger, 1 for an amnesty (2 under 3 rations). Hold a council early: it takes off 2, for 1 ration and 1 money, one turn in three.

# source: C'est l'hivernage, jusqu'au tour { $fin_des_pluies }.
dire_la_saison = It is the rainy season, until turn { $fin_des_pluies }.

# source: L'hivernage commence au tour { $debut_des_pluies }.
dire_la_saison-2 = The rains begin on turn { $debut_des_pluies }.

# source: C'est la saison sèche.
dire_la_saison-3 = It is the dry season.

## ateliers.fronde

# source: le nombre d'ateliers en esclavage dans { $self }
district-ateliers-phrase = the number of enslaved ateliers in { $self }

# source: au moins { $amount } atelier[s] [est|sont] en esclavage dans { $self }
district-ateliers-least = at least { $amount } atelier[s] [is|are] enslaved in { $self }

# source: plus personne n'est en esclavage dans { $self }
district-ateliers-none = nobody is enslaved in { $self } any longer

# source: ateliers en esclavage
district-ateliers-label = enslaved ateliers

# source: le nombre de places à vivres dans { $self }
district-places-phrase = the number of provision grounds in { $self }

# source: { $amount } place[s] à vivres de plus dans { $self }
district-places-more = { $amount } more provision ground[s] in { $self }

# source: { $amount } place[s] à vivres de moins dans { $self }
district-places-less = { $amount } provision ground[s] fewer in { $self }

# source: places à vivres
district-places-label = provision grounds

# source: le nombre d'ateliers libres
libres-phrase = the number of free ateliers

# source: au moins { $amount } atelier[s] [est|sont] libre[s]
libres-least = at least { $amount } atelier[s] [is|are] free

# source: ateliers libres
libres-label = free ateliers

# source: la réserve de vivres
vivres-phrase = the store of provisions

# source: { $amount } ration[s] de vivres de plus
vivres-more = { $amount } more ration[s]

# source: { $amount } ration[s] de vivres de moins
vivres-less = { $amount } ration[s] fewer

# source: l'Insurrection a au moins { $amount } ration[s] de vivres
vivres-least = the Insurrection has at least { $amount } ration[s]

# source: l'Insurrection n'a plus de vivres
vivres-none = the Insurrection has no provisions left

# source: vivres
vivres-label = provisions

# source: la lassitude des camps
lassitude-phrase = the weariness of the camps

# source: la lassitude des camps monte de { $amount }
lassitude-more = the weariness of the camps rises by { $amount }

# source: la lassitude des camps baisse de { $amount }
lassitude-less = the weariness of the camps falls by { $amount }

# source: lassitude
lassitude-label = weariness

# source: les quartiers dont les cannes ont brûlé
brules-phrase = the districts whose cane has burnt

# source: les cannes ont brûlé dans { $value }
brules-is = the cane has burnt in { $value }

# source: les cannes sont sur pied dans { $value }
brules-not = the cane is standing in { $value }

# source: les cannes brûlent dans { $value }
brules-more = the cane burns in { $value }

# source: cannes brûlées
brules-label = cane burnt

# source: les quartiers dont les magasins sont vides
magasins_vides-phrase = the districts whose storehouses are empty

# source: les magasins sont vides dans { $value }
magasins_vides-is = the storehouses are empty in { $value }

# source: les magasins sont pleins dans { $value }
magasins_vides-not = the storehouses are full in { $value }

# source: les magasins se vident dans { $value }
magasins_vides-more = the storehouses are emptied in { $value }

# source: magasins vides
magasins_vides-label = empty storehouses

# source: Les ateliers
les_ateliers-name = The ateliers

# source: Un atelier, ce sont les femmes, les hommes et les enfants tenus en esclavage sur les habitations d'un voisinage. Leur travail forcé rapporte à la Colonie 1 d'argent par tour pour { $ateliers_par_revenu } ateliers, dans les quartiers qu'elle tient, qui ne sont pas en ébullition et dont les cannes n'ont pas brûlé. Un atelier se libère à chaque émeute gagnée dans son quartier, et un autre à la fin de chaque tour où l'Insurrection tient ce quartier, ou bien où il est en ébullition sans unité armée de la Colonie. Une libération sur deux donne un Insurgé sur place. L'exemple se répand : chaque atelier qui se libère ajoute { $exemple } d'agitation dans les quartiers voisins où il en reste en esclavage. Aucune règle ne ramène personne en esclavage.
les_ateliers-text = An atelier is the women, men and children held in slavery on the plantations of one neighbourhood. Their forced labour brings the Colony 1 money a turn for every { $ateliers_par_revenu } ateliers, in the districts that it holds, that are not seething and whose cane has not burnt. One atelier frees itself with each riot that is won in its district, and another at the end of each turn on which the Insurrection holds that district, or on which it is seething with no armed unit of the Colony there. Every second liberation gives an Insurgent on the spot. The example spreads: each atelier that frees itself adds { $exemple } unrest in the bordering districts where people are still enslaved. No rule returns anyone to slavery.

# source: quand un atelier se libère dans { $d }
liberation-phrase = when an atelier frees itself in { $d }

# source: un atelier se libère dans { $d }, s'il en reste en esclavage
se_liberer-phrase = an atelier frees itself in { $d }, if any is still enslaved

# source: Un atelier se libère dans { $d }.
se_liberer = An atelier frees itself in { $d }.

# source: une émeute éclate dans { $d } ; si elle l'emporte, un atelier s'y libère
soulever-phrase = a riot breaks out in { $d }; if it wins, an atelier there frees itself

# source: rien ne retient les ateliers dans { $d }
la_voie_est_libre-phrase = nothing holds the ateliers back in { $d }

# source: le revenu du travail forcé
revenu_des_habitations-phrase = the income from forced labour

# source: Les vivres
les_vivres-name = Provisions

# source: À la fin de chaque tour, chaque place à vivres d'un morne que tient l'Insurrection donne 1 ration, puis les camps en mangent 1 pour { $ateliers_par_ration } ateliers libres. S'il en manque, c'est la disette : la lassitude monte de { $disette_lassitude }, et les Ateliers soulevés perdent { $disette_loyaute } de loyauté. Un morne porte au plus { $places_au_plus } places à vivres : ce sont les « Jardins » de la carte.
les_vivres-text = At the end of each turn, each provision ground in the hills that the Insurrection holds gives 1 ration, and then the camps eat 1 for every { $ateliers_par_ration } free ateliers. If there are too few, the camps go hungry: weariness rises by { $disette_lassitude }, and the Risen Ateliers lose { $disette_loyaute } loyalty. A hill district has { $places_au_plus } provision grounds at most: the map calls them “Gardens”.

# source: La lassitude
la_lassitude-name = Weariness

# source: La lassitude des camps pousse leurs chefs à traiter. Elle monte avec la disette, avec les offres de la Colonie, et de 1 chaque fois que celle-ci prend un quartier. Par tranche de { $lassitude_par_influence } points, elle donne à la Colonie 1 d'influence par tour dans chaque quartier.
la_lassitude-text = The weariness of the camps pushes their leaders to come to terms. It rises with hunger, with the Colony's offers, and by 1 each time the Colony takes a district. For each full { $lassitude_par_influence } points, it gives the Colony 1 influence a turn in every district.

# source: la récolte de { $d }
recolte_de-phrase = the harvest of { $d }

# source: la récolte des mornes
recolte-phrase = the harvest of the hills

# source: ce que mangent les camps
besoins-phrase = what the camps eat

# source: les camps récoltent, puis mangent
nourrir_les_camps-phrase = the camps harvest, then eat

# source: La disette est dans les camps.
nourrir_les_camps = The camps go hungry.

## carte.fronde

# source: quartier[s] de plaine
plaine-phrase = lowland district[s]

# source: morne[s]
morne-phrase = hill district[s]

# source: port[s]
port-phrase = port[s]

# source: quartier[s] de la frontière
frontiere-phrase = frontier district[s]

# source: { $a } est { $b } ou y touche
est_pres-phrase = { $a } is { $b } or borders it

# source: { $d } est un port ou touche à un port
pres_d_un_port-phrase = { $d } is a port or borders one

# source: Port-Margot
port_margot-name = Port-Margot

# source: Un embarcadère, et la route du nord-ouest.
port_margot-text = A landing place, and the road to the north-west.

# source: le Limbé
limbe-name = Limbé

# source: Sa vallée commande le chemin de Plaisance.
limbe-text = Its valley commands the way to Plaisance.

# source: l'Acul
acul-name = Acul

# source: Les habitations Flaville, Clément et Noé s'y soulèvent parmi les premières.
acul-text = The Flaville, Clément and Noé plantations are among the first to rise.

# source: la Plaine-du-Nord
plaine_du_nord-name = Plaine-du-Nord

# source: Au pied du Morne-Rouge, où les délégués des ateliers se sont donné rendez-vous.
plaine_du_nord-text = At the foot of Morne-Rouge, where the delegates of the ateliers met.

# source: Le Cap
le_cap-name = Le Cap

# source: Le Cap-Français : ses quais, son théâtre, ses casernes et ses gibets.
le_cap-text = Cap-Français: its quays, its theatre, its barracks and its gallows.

# source: le Haut-du-Cap
haut_du_cap-name = Haut-du-Cap

# source: La route de la ville passe devant l'habitation Bréda.
haut_du_cap-text = The road to town runs past the Bréda plantation.

# source: la Petite-Anse
petite_anse-name = Petite-Anse

# source: Les sucreries Galliffet passent pour les plus riches de la plaine.
petite_anse-text = The Galliffet sugar estates are said to be the richest on the plain.

# source: Limonade
limonade-name = Limonade

# source: De la canne à perte de vue, jusqu'aux palétuviers.
limonade-text = Cane as far as the eye can see, down to the mangroves.

# source: le Trou
le_trou-name = Le Trou

# source: Qui tient ce bourg tient la route de l'est.
le_trou-text = Whoever holds this town holds the road to the east.

# source: Fort-Dauphin
fort_dauphin-name = Fort-Dauphin

# source: Une baie fermée comme une bouteille, et des forts au goulot.
fort_dauphin-text = A bay shaped like a bottle, with forts at the neck.

# source: Ouanaminthe
ouanaminthe-name = Ouanaminthe

# source: La partie espagnole commence de l'autre côté de la rivière.
ouanaminthe-text = Spanish territory begins across the river.

# source: Plaisance
plaisance-name = Plaisance

# source: Derrière ses caféières s'ouvre la province de l'Ouest.
plaisance-text = Beyond its coffee groves lies the Western Province.

# source: la Marmelade
marmelade-name = Marmelade

# source: Des crêtes dans la brume, et un poste sur chacune.
marmelade-text = Ridges in the mist, and a post on each.

# source: le Dondon
dondon-name = Dondon

# source: Un bourg haut perché, tout près des savanes espagnoles.
dondon-text = A town high up, close to the Spanish savannahs.

# source: la Grande-Rivière
grande_riviere-name = Grande-Rivière

# source: Une vallée étroite, facile à fermer.
grande_riviere-text = A narrow valley, easily closed.

# source: Vallière
valliere-name = Vallière

# source: Les marrons en connaissent les sentiers, qui passent la frontière.
valliere-text = The maroons know its paths, which cross the frontier.

# source: la geôle du Cap
geole-name = the jail of Le Cap

# source: On y enferme sur un soupçon.
geole-text = A suspicion is enough to be locked up here.

# source: le camp de la Tannerie
tannerie-name = the camp of La Tannerie

# source: Ses fossés et ses canons ferment l'entrée des mornes.
tannerie-text = Its ditches and cannon bar the way into the hills.

## chapitre.fronde

# source: La Liberté générale
liberte_generale-name = General Liberty

# source: Saint-Domingue, 1791. Près d'un demi-million de personnes tenues en esclavage font la fortune de la plus riche colonie de la France. Dans la plaine du Nord, elles ont décidé d'y mettre fin. Il leur faudra se libérer, se nourrir et durer, jusqu'à ce que la République reconnaisse ce qu'elles ont conquis.
liberte_generale-text = Saint-Domingue, 1791. Nearly half a million people held in slavery make the fortune of France's richest colony. On the northern plain, they have resolved to end it. They will have to free themselves, feed themselves and endure, until the Republic recognises what they have won.

# source: l'Insurrection
revolution-name = the Insurrection

# source: la Colonie
law-name = the Colony

# source: Lever des troupes
recrutement-name = Raising troops

# source: Dans ce chapitre, un camp ne recrute que dans les quartiers qu'il tient.
recrutement-text = In this chapter, a side recruits only in the districts that it holds.

# source: Rien n'est acquis
emprise-name = Nothing is settled

# source: À la fin de chaque tour, l'avance d'un camp en influence est ramenée à { $emprise_au_plus } dans les quartiers où elle dépasse ce nombre.
emprise-text = At the end of each turn, a side's lead in influence is brought back to { $emprise_au_plus } wherever it is greater.

# source: l'influence est ramenée à { $emprise_au_plus } au plus, pour un camp comme pour l'autre
borner_l_emprise-phrase = influence is brought back to { $emprise_au_plus } at most, for either side

# source: Parler aux ateliers
harangue-name = Speak to the ateliers

# source: Le soir, entre les cases, quelqu'un dit tout haut ce que chacun pense.
harangue-text = In the evening, between the cabins, someone says aloud what everyone thinks.

# source: Donner l'assaut
storm-name = Storm

# source: Ceux qui ont un fusil passent devant.
storm-text = Those who have a musket go first.

# source: Attaquer
charge-name = Attack

# source: La troupe avance en ligne, tant que le terrain le permet.
charge-text = The troops advance in line, for as long as the ground allows.

## factions.fronde

# source: les Ateliers soulevés
ateliers_souleves-name = the Risen Ateliers

# source: Ils veulent la liberté, et un coin de terre à eux.
ateliers_souleves-text = They want freedom, and a plot of land of their own.

# source: les Bandes des mornes
bandes-name = the Hill Bands

# source: Nés en Afrique pour la plupart, ces combattants suivent les chefs qu'ils se sont donnés.
bandes-text = Most of these fighters were born in Africa, and they follow leaders of their own choosing.

# source: l'État-major
etat_major-name = the General Staff

# source: Des créoles, cochers ou commandeurs hier, qui savent négocier et en sont parfois tentés.
etat_major-text = Creoles, coachmen or drivers until yesterday, who know how to negotiate and are sometimes tempted to.

# source: la Commission civile
commission-name = the Civil Commission

# source: Sonthonax, Polverel, et les citoyens de couleur qui les défendent.
commission-text = Sonthonax, Polverel, and the citizens of colour who defend them.

# source: les Colons
colons-name = the Colonists

# source: Ils se querellent sur tout, sauf sur l'esclavage.
colons-text = They quarrel about everything except slavery.

# source: les Troupes de France
troupes-name = the Troops from France
    .number = plural

# source: La fièvre leur prend plus d'hommes que la guerre.
troupes-text = Fever takes more of them than war does.

# source: les Libres de couleur
libres_de_couleur-name = the Free People of Colour
    .number = plural

# source: Ils réclament l'égalité avec les Blancs. Beaucoup tiennent eux-mêmes des gens en esclavage.
libres_de_couleur-text = They demand equality with the whites. Many hold people in slavery themselves.

# source: les Équipages
equipages-name = the Crews

# source: Les marins de l'escadre et du convoi, qui n'obéissent plus guère à leurs officiers.
equipages-text = The sailors of the squadron and the convoy, who hardly obey their officers any longer.

# source: les Espagnols
espagnols-name = the Spaniards

# source: De l'autre côté de la frontière, on tient aussi des esclaves, mais on vend à qui affaiblit la France.
espagnols-text = Across the frontier they hold slaves too, but will sell to anyone who weakens France.

## 1_plaine_en_feu.fronde

# source: l'Insurrection tient le Haut-du-Cap ou la Petite-Anse avec au moins { $vivres_pour_assieger } ration[s]
route_tenue-phrase = the Insurrection holds Haut-du-Cap or Petite-Anse with at least { $vivres_pour_assieger } ration[s]

# source: la Colonie tient l'Acul ou le Limbé en saison sèche
foyer_repris-phrase = the Colony holds Acul or Limbé in the dry season

# source: La plaine en feu
plaine_en_feu-name = The Plain on Fire

# source: Dans la nuit du 22 août 1791, les ateliers de l'Acul se soulèvent. L'Insurrection doit gagner la plaine de proche en proche, et planter dans les mornes de quoi nourrir ceux qui se libèrent. La Colonie compte sur la fin des pluies pour reprendre le terrain, ou sur la faim pour amener les chefs à traiter.
plaine_en_feu-text = On the night of 22 August 1791, the ateliers of Acul rise: the enslaved workers of its plantations. The Insurrection must spread across the plain, and plant enough in the hills to feed those who free themselves. The Colony counts on the end of the rains to win back ground, or on hunger to bring the leaders to terms.

# source: Le complot a ses meilleurs relais dans { $d }.
plaine_en_feu-start = The plot is best organised in { $d }.

# source: Avertis par des rumeurs, les colons se sont retranchés dans { $d }.
plaine_en_feu-start-2 = Warned by rumours, the colonists have entrenched themselves in { $d }.

# source: La plaine se libère
plaine_en_feu-liberer_la_plaine-name = The plain frees itself

# source: Des dizaines de milliers de personnes ont quitté les habitations, et elles ont de quoi manger.
plaine_en_feu-liberer_la_plaine-text = Tens of thousands of people have left the plantations, and they have enough to eat.

# source: Aux portes du Cap
plaine_en_feu-aux_portes_du_cap-name = At the gates of Le Cap

# source: Avec un camp sur l'une de ses deux routes, et de quoi le nourrir, la ville devra écouter.
plaine_en_feu-aux_portes_du_cap-text = With a camp on one of its two roads, and the food to stay there, the town will have to listen.

# source: Les greniers des mornes
plaine_en_feu-greniers_des_mornes-name = Granaries in the hills

# source: De quoi tenir jusqu'à l'an prochain.
plaine_en_feu-greniers_des_mornes-text = Enough to last until next year.

# source: Reprendre le foyer de la révolte
plaine_en_feu-reprendre_la_plaine-name = Retake the cradle of the revolt

# source: La saison sèche venue, la Colonie veut montrer que tout est fini là où tout a commencé.
plaine_en_feu-reprendre_la_plaine-text = Once the dry season comes, the Colony means to show that it is all over where it all began.

# source: Amener les chefs à traiter
plaine_en_feu-amener_a_traiter-name = Bring the leaders to terms

# source: En décembre 1791, ils offrirent la paix. L'Assemblée coloniale la refusa.
plaine_en_feu-amener_a_traiter-text = In December 1791 they offered peace. The Colonial Assembly refused it.

# source: Garder l'est, et des soldats valides
plaine_en_feu-garder_l_est-name = Keep the east, and the soldiers fit

# source: La révolte ne doit pas s'adosser à la frontière.
plaine_en_feu-garder_l_est-text = The revolt must not get its back to the frontier.

# source: Soulevez les quartiers où l'agitation est forte : chaque émeute gagnée libère un atelier. Plantez sans attendre à la Grande-Rivière : ceux qui se libèrent doivent manger, et la faim lasse les camps.
plaine_en_feu-premiers_pas-text = Rise where unrest is high: each riot that you win frees an atelier. Plant in Grande-Rivière at once: those who free themselves must eat, and hunger wearies the camps.

# source: Tant qu'il pleut, la fièvre affaiblit les troupes de France. Gardez le Haut-du-Cap et la Petite-Anse, et appuyez-vous sur la milice et les dragons de couleur.
plaine_en_feu-attendre_le_sec-text = While it rains, fever weakens the troops from France. Guard Haut-du-Cap and Petite-Anse, and rely on the militia and the dragoons of colour.

# source: Les vivres vont manquer. Plantez, ouvrez les magasins ou enlevez un convoi.
plaine_en_feu-disette_en_vue-text = Provisions are about to run out. Plant, open the storehouses or seize a convoy.

# source: Les camps n'ont presque plus de vivres : une offre d'amnistie compte double.
plaine_en_feu-heure_de_l_amnistie-text = The camps have almost no provisions left: an offer of amnesty counts double.

# source: À { $libres_pour_vaincre } ateliers libres, une ration suffit pour vous battre. Calmez la plaine, ou barrez les sentiers.
plaine_en_feu-plaine_perdue-text = At { $libres_pour_vaincre } free ateliers, one ration is enough to beat you. Calm the plain, or block the paths.

# source: Au tour 5, deux Fusiliers entreront à l'Acul ou au Limbé. Ne laissez la Colonie reprendre ni l'un ni l'autre.
plaine_en_feu-garder_le_foyer-text = On turn 5, two Fusiliers will enter Acul or Limbé. Let the Colony retake neither.

# source: Si personne ne l'a emporté à la fin du tour { $level_turns }, la Colonie gagne.
plaine_en_feu-fin_de_l_annee-text = If nobody has won by the end of turn { $level_turns }, the Colony wins.

# source: Le serment du Bois-Caïman
plaine_en_feu-bois_caiman-name = The oath of Bois-Caïman

# source: Le 14 août, des délégués des ateliers ont décidé de se soulever. La mémoire haïtienne garde aussi le souvenir d'une cérémonie au Bois-Caïman, autour de Boukman et d'une prêtresse. Les récits en sont tardifs, et les historiens en discutent la date, le lieu et les paroles.
plaine_en_feu-bois_caiman-text = On 14 August, delegates of the ateliers resolved to rise. Haitian memory also tells of a ceremony at Bois-Caïman, around Boukman and a priestess. The accounts of it are late, and historians dispute its date, its place and what was said.

# source: Tenir le serment
plaine_en_feu-bois_caiman-tenir_le_serment-name = Keep the oath

# source: Prévenir les paroisses voisines
plaine_en_feu-bois_caiman-prevenir_les_voisins-name = Send word to the nearby parishes

# source: Couvrir la ville
plaine_en_feu-bois_caiman-fortifier_le_cap-name = Cover the town

# source: Alerter les paroisses
plaine_en_feu-bois_caiman-alerter_les_paroisses-name = Alert the parishes

# source: Les gibets du Cap
plaine_en_feu-terreur_au_cap-name = The gallows of Le Cap

# source: Des colons ont été tués sur leurs habitations. Au Cap, on supplicie les prisonniers et l'on massacre des gens de couleur sur un soupçon. Ceux qui hésitaient encore partent pour les camps de Biassou.
plaine_en_feu-terreur_au_cap-text = Colonists have been killed on their plantations. In Le Cap, prisoners are tortured to death and people of colour are massacred on suspicion. Those who still wavered leave for Biassou's camps.

# source: Laisser faire
plaine_en_feu-terreur_au_cap-laisser_faire-name = Let it happen

# source: Arrêter les tueries
plaine_en_feu-terreur_au_cap-arreter_les_tueries-name = Stop the killings

# source: Jeannot est jugé
plaine_en_feu-jeannot-name = Jeannot is tried

# source: Jeannot torturait ses prisonniers, et jusqu'à ses propres gens. Jean-François le fait arrêter et exécuter.
plaine_en_feu-jeannot-text = Jeannot tortured his prisoners, and even his own people. Jean-François has him arrested and executed.

# source: Protéger les captifs
plaine_en_feu-jeannot-proteger_les_captifs-name = Protect the captives

# source: Accueillir ses gens
plaine_en_feu-jeannot-reunir_ses_gens-name = Take in his people

# source: Les pluies s'espacent
plaine_en_feu-contre_offensive-name = The rains ease

# source: Les chemins sèchent, et le régiment du Cap sort de la ville. Il peut prendre le Limbé à revers par la mer, ou marcher droit sur l'Acul.
plaine_en_feu-contre_offensive-text = The roads are drying, and the Le Cap regiment marches out. It can take Limbé from behind by sea, or go straight for Acul.

# source: Débarquer au Limbé
plaine_en_feu-contre_offensive-par_la_mer-name = Land in Limbé

# source: Marcher sur l'Acul
plaine_en_feu-contre_offensive-par_la_route-name = March on Acul

# source: Des commissaires arrivent de France
plaine_en_feu-premiers_commissaires-name = Commissioners arrive from France

# source: Mirbeck, Roume et Saint-Léger apportent une amnistie, et annoncent des troupes. Dans les camps, on se demande combien de temps on tiendra : désormais, la lassitude monte de 1 à chaque tour.
plaine_en_feu-premiers_commissaires-text = Mirbeck, Roume and Saint-Léger bring an amnesty, and word of troops to come. In the camps, people wonder how long they can last: from now on, weariness rises by 1 each turn.

## 2_guerre_des_camps.fronde

# source: La guerre des camps
guerre_des_camps-name = The War of the Camps

# source: 1792. La paix a été refusée. Adossés à la frontière espagnole, les camps doivent nourrir tout un peuple, ou rompre le cordon de l'Ouest qui les sépare du reste de la colonie. La Colonie attend une armée de France : il lui faudra s'en servir avant la fièvre.
guerre_des_camps-text = 1792. Peace has been refused. With their backs to the Spanish frontier, the camps must feed a whole people, or break the western cordon that parts them from the rest of the colony. The Colony awaits an army from France, and must use it before the fever comes.

# source: Le poste le plus solide de la Colonie est dans { $d }.
guerre_des_camps-start = The Colony's strongest post is in { $d }.

# source: Cette année, l'hivernage durera du tour { $debut_des_pluies } au tour { $fin_des_pluies }.
guerre_des_camps-start-2 = This year, the rains will last from turn { $debut_des_pluies } to turn { $fin_des_pluies }.

# source: Rompre le cordon de l'Ouest
guerre_des_camps-rompre_le_cordon-name = Break the western cordon

# source: Derrière lui, des centaines de milliers de personnes attendent.
guerre_des_camps-rompre_le_cordon-text = Behind it, hundreds of thousands of people are waiting.

# source: Vivre libres
guerre_des_camps-vivre_libres-name = Live free

# source: Un peuple qui a ses récoltes devant lui n'a plus à traiter.
guerre_des_camps-vivre_libres-text = A people with its harvests in store need not come to terms.

# source: Étendre la liberté
guerre_des_camps-faire_ecole-name = Spread freedom

# source: D'autres ateliers rejoignent les camps, malgré le cordon.
guerre_des_camps-faire_ecole-text = More ateliers join the camps, in spite of the cordon.

# source: Forcer les mornes
guerre_des_camps-forcer_les_mornes-name = Force the hills

# source: En janvier 1793, Laveaux enleva la Tannerie, sans finir la guerre.
guerre_des_camps-forcer_les_mornes-text = In January 1793 Laveaux took La Tannerie, without ending the war.

# source: Obtenir la soumission des camps
guerre_des_camps-epuiser_les_camps-name = Obtain the camps' submission

# source: Un à un, les chefs demandent à parlementer.
guerre_des_camps-epuiser_les_camps-text = One by one, the leaders ask to parley.

# source: Garder Plaisance sans perdre l'armée
guerre_des_camps-menager_l_armee-name = Keep Plaisance, and the army

# source: L'hôpital ne déborde pas, pour une fois.
guerre_des_camps-menager_l_armee-text = The hospital is not overflowing, for once.

# source: Plantez dans vos trois mornes pour remplir la réserve, ou marchez du Dondon sur la Marmelade. Ne laissez sans défense ni le Dondon ni la Grande-Rivière.
guerre_des_camps-deux_chemins-text = Plant in your three hill districts to fill the store, or march from Dondon on Marmelade. Leave neither Dondon nor Grande-Rivière undefended.

# source: La fièvre n'affaiblit pas vos soldats dans les mornes. Gardez le cordon, barrez les sentiers, et préparez l'attaque du Dondon ou de la Grande-Rivière.
guerre_des_camps-monter_aux_mornes-text = Fever does not weaken your soldiers in the hills. Hold the cordon, block the paths, and prepare to attack Dondon or Grande-Rivière.

# source: Si personne ne l'a emporté à la fin du tour { $level_turns }, l'Insurrection gagne : elle a duré.
guerre_des_camps-durer_suffit-text = If nobody has won by the end of turn { $level_turns }, the Insurrection wins: it has endured.

# source: La loi du 4 avril
guerre_des_camps-loi_du_4_avril-name = The law of 4 April

# source: La France reconnaît l'égalité politique des hommes libres de toute couleur. Des esclaves, la loi ne dit rien.
guerre_des_camps-loi_du_4_avril-text = France grants political equality to free men of every colour. Of the enslaved, the law says nothing.

# source: Appliquer la loi
guerre_des_camps-loi_du_4_avril-appliquer_la_loi-name = Apply the law

# source: Faire traîner
guerre_des_camps-loi_du_4_avril-trainer-name = Drag it out

# source: Une lettre des chefs
guerre_des_camps-lettre_de_juillet-name = A letter from the leaders

# source: Une lettre datée de juillet, aux noms de Jean-François, Biassou et Belair, réclame la liberté pour tous. Les historiens ne s'accordent pas sur ses véritables auteurs.
guerre_des_camps-lettre_de_juillet-text = A letter dated July, in the names of Jean-François, Biassou and Belair, demands freedom for all. Historians disagree about who really wrote it.

# source: La faire lire dans les camps
guerre_des_camps-lettre_de_juillet-la_faire_lire-name = Have it read in the camps

# source: La faire passer derrière le cordon
guerre_des_camps-lettre_de_juillet-la_faire_passer-name = Send it behind the cordon

# source: Six mille hommes
guerre_des_camps-six_mille_hommes-name = Six thousand men

# source: En septembre, les commissaires Sonthonax, Polverel et Ailhaud débarquent avec une armée. Ils déclarent qu'ils ne toucheront pas à l'esclavage.
guerre_des_camps-six_mille_hommes-text = In September, the commissioners Sonthonax, Polverel and Ailhaud land with an army. They declare that they will leave slavery alone.

# source: Marcher par la Petite-Anse
guerre_des_camps-six_mille_hommes-debarquer_au_cap-name = March by Petite-Anse

# source: Renforcer le cordon
guerre_des_camps-six_mille_hommes-renforcer_le_cordon-name = Reinforce the cordon

# source: La France est une république
guerre_des_camps-la_republique-name = France is a republic

# source: Le roi, dont les chefs se réclamaient, est en prison, et la guerre continue. Désormais, la lassitude monte de 1 à chaque tour.
guerre_des_camps-la_republique-text = The king, in whose name the leaders claimed to fight, is in prison, and the war goes on. From now on, weariness rises by 1 each turn.

## 3_le_cap_1793.fronde

# source: l'élan vers la liberté générale
elan-phrase = the momentum for general liberty

# source: l'élan vers la liberté générale monte de { $amount }
elan-more = the momentum for general liberty rises by { $amount }

# source: l'élan vers la liberté générale baisse de { $amount }
elan-less = the momentum for general liberty falls by { $amount }

# source: élan
elan-label = momentum

# source: l'engagement des Anglais
anglais-phrase = British commitment

# source: l'engagement des Anglais monte de { $amount }
anglais-more = British commitment rises by { $amount }

# source: l'engagement des Anglais baisse de { $amount }
anglais-less = British commitment falls by { $amount }

# source: engagement des Anglais
anglais-label = British commitment

# source: les quartiers qui ont signé la pétition
signataires-phrase = the districts that have signed the petition

# source: la pétition a été signée dans { $value }
signataires-is = the petition has been signed in { $value }

# source: la pétition n'a pas été signée dans { $value }
signataires-not = the petition has not been signed in { $value }

# source: la pétition est signée dans { $value }
signataires-more = the petition is signed in { $value }

# source: pétition signée
signataires-label = petition signed

# source: les ports promis aux Anglais
ports_promis-phrase = the ports promised to the British

# source: on a promis { $value } aux Anglais
ports_promis-is = { $value } has been promised to the British

# source: on n'a pas promis { $value } aux Anglais
ports_promis-not = { $value } has not been promised to the British

# source: on promet { $value } aux Anglais
ports_promis-more = { $value } is promised to the British

# source: ports promis
ports_promis-label = promised ports

# source: Le Cap en 1793
le_cap_1793-name = Le Cap in 1793

# source: Le 20 juin 1793, le général Galbaud jette les marins de la flotte contre les commissaires de la République. Chassés de la ville, ceux-ci se tournent vers les insurgés des hauteurs. Ici, l'Insurrection réunit ces alliés d'un jour, et veut la liberté de tous. La Colonie, c'est Galbaud et les colons, prêts à se donner à l'Angleterre.
le_cap_1793-text = On 20 June 1793, General Galbaud hurls the sailors of the fleet at the Republic's commissioners. Driven from the town, they turn to the insurgents on the heights. Here the Insurrection is these allies of a day, and wants freedom for all. The Colony is Galbaud and the colonists, who are ready to give themselves to Britain.

# source: Macaya campe dans { $d }.
le_cap_1793-start = Macaya is camped in { $d }.

# source: Le parti anglais se réunit dans { $d }.
le_cap_1793-start-2 = The British party meets in { $d }.

# source: pétition
le_cap_1793-on_page = petition

# source: promis
le_cap_1793-on_page-2 = promised

# source: Élan vers la liberté générale : { $elan }. Engagement des Anglais : { $anglais }.
le_cap_1793-on_board = Momentum for general liberty: { $elan }. British commitment: { $anglais }.

# source: La liberté générale
le_cap_1793-proclamer_la_liberte-name = General liberty

# source: Sonthonax la proclama dans le Nord le 29 août 1793. La Convention l'étendit aux colonies le 4 février 1794.
le_cap_1793-proclamer_la_liberte-text = Sonthonax proclaimed it in the North on 29 August 1793. The Convention extended it to the colonies on 4 February 1794.

# source: Reprendre Le Cap
le_cap_1793-reprendre_le_cap-name = Retake Le Cap

# source: La flotte emporte avec elle le pouvoir des colons, et laisse une ville à nourrir.
le_cap_1793-reprendre_le_cap-text = The fleet takes the colonists' power with it, and leaves a town to feed.

# source: Sans attendre le décret
le_cap_1793-sans_attendre-name = Without waiting for the decree

# source: La proclamation ne fera que constater ce que les ateliers ont déjà fait.
le_cap_1793-sans_attendre-text = The proclamation will only record what the ateliers have done already.

# source: Chasser les commissaires
le_cap_1793-chasser_les_commissaires-name = Drive out the commissioners

# source: Sans le camp de Bréda, leurs proclamations ne sont que du papier.
le_cap_1793-chasser_les_commissaires-text = Without the camp at Bréda, their proclamations are only paper.

# source: Livrer la colonie aux Anglais
le_cap_1793-appeler_les_anglais-name = Hand the colony to the British

# source: En septembre 1793, des colons leur ouvrirent Jérémie et le Môle-Saint-Nicolas.
le_cap_1793-appeler_les_anglais-text = In September 1793, colonists opened Jérémie and Môle-Saint-Nicolas to them.

# source: Tenir la ville et sa plaine
le_cap_1793-tenir_la_route-name = Hold the town and its plain

# source: Sans la Petite-Anse, Le Cap ne vit que de la mer.
le_cap_1793-tenir_la_route-text = Without Petite-Anse, Le Cap lives by the sea alone.

# source: Chaque atelier qui se libère ajoute 1 à l'élan. Portez la pétition dans les quartiers que vous tenez, sans dégarnir le Haut-du-Cap. Sans vivres, ni l'élan ni la prise du Cap ne donnent la victoire.
le_cap_1793-le_prix_de_l_alliance-text = Each atelier that frees itself adds 1 to the momentum. Carry the petition to the districts that you hold, without stripping Haut-du-Cap. With no provisions, neither momentum nor Le Cap will win.

# source: Vos marins ne résisteront pas à l'hivernage. Frappez vite au Haut-du-Cap, ou gardez vos ports et écrivez à la Jamaïque.
le_cap_1793-avant_les_pluies-text = Your sailors will not stand the rains. Strike fast at Haut-du-Cap, or keep your ports and write to Jamaica.

# source: Les Anglais sont près de débarquer. Gardez la côte pour gagner du temps, ou prenez les ports d'où partent les lettres.
le_cap_1793-voiles_en_vue-text = The British are close to landing. Guard the coast to gain time, or take the ports that the letters leave from.

# source: Si le Haut-du-Cap tombe, vous perdez aussitôt. Renforcez-le, ou coupez-en la route.
le_cap_1793-breda_menace-text = If Haut-du-Cap falls, you lose at once. Reinforce it, or cut the road.

# source: La liberté générale est près d'être proclamée. Chaque lettre à la Jamaïque la hâte, et semer le doute la retarde.
le_cap_1793-decret_en_vue-text = General liberty is close to being proclaimed. Each letter to Jamaica hastens it, and sowing doubt delays it.

# source: Si personne ne l'a emporté à la fin du tour { $level_turns }, la Colonie gagne.
le_cap_1793-fin_de_l_ete-text = If nobody has won by the end of turn { $level_turns }, the Colony wins.

# source: La proclamation du 21 juin
le_cap_1793-proclamation_du_21_juin-name = The proclamation of 21 June

# source: Réfugiés à Bréda, les commissaires promettent la liberté aux esclaves qui combattront pour la République. Pierrot et Macaya pèsent l'offre.
le_cap_1793-proclamation_du_21_juin-text = From their refuge at Bréda, the commissioners promise freedom to the enslaved who will fight for the Republic. Pierrot and Macaya weigh the offer.

# source: Prendre les armes
le_cap_1793-proclamation_du_21_juin-prendre_les_armes-name = Take up arms

# source: Demander davantage
le_cap_1793-proclamation_du_21_juin-demander_plus-name = Ask for more

# source: Le Cap brûle
le_cap_1793-incendie_du_cap-name = Le Cap burns

# source: Le feu prend au milieu des combats et du pillage, et chaque parti en accuse l'autre. Les morts se comptent par milliers.
le_cap_1793-incendie_du_cap-text = Fire breaks out amid the fighting and looting, and each party blames the other. The dead are counted in thousands.

# source: Recueillir les sinistrés
le_cap_1793-incendie_du_cap-recueillir_les_sinistres-name = Take in the homeless

# source: Garder les vivres
le_cap_1793-incendie_du_cap-garder_les_vivres-name = Keep the provisions

# source: Embarquer les familles
le_cap_1793-incendie_du_cap-embarquer_les_familles-name = Put the families on board

# source: Tenir les quais
le_cap_1793-incendie_du_cap-tenir_les_quais-name = Hold the quays

# source: L'offre du roi d'Espagne
le_cap_1793-offre_espagnole-name = The King of Spain's offer

# source: Jean-François, Biassou et Toussaint servent l'Espagne, qui a affranchi leurs soldats. Ils se défient d'une République qui les combattait hier.
le_cap_1793-offre_espagnole-text = Jean-François, Biassou and Toussaint serve Spain, which has freed their soldiers. They distrust a Republic that was fighting them yesterday.

# source: Garder le contact
le_cap_1793-offre_espagnole-garder_le_contact-name = Keep in touch

# source: Choisir la République
le_cap_1793-offre_espagnole-choisir_la_republique-name = Choose the Republic

# source: Des voiles au large
le_cap_1793-heure_du_choix-name = Sails in the offing

# source: Les croiseurs anglais se rapprochent, et les ateliers n'attendent plus. Désormais, l'élan et l'engagement des Anglais montent chacun de 1 à chaque tour.
le_cap_1793-heure_du_choix-text = British cruisers are drawing near, and the ateliers will wait no longer. From now on, momentum and British commitment each rise by 1 a turn.

# source: Le dénouement approche
denouement-name = The end draws near

# source: Chacun sait que l'été décidera de tout.
denouement-text = Everyone knows that this summer will decide it all.

## nouvelles.fronde

# source: Les rivières débordent
rivieres_en_crue-name = The rivers overflow

# source: Les gués disparaissent, et l'eau croupit autour des bivouacs.
rivieres_en_crue-text = The fords vanish, and water stagnates around the bivouacs.

# source: Rester sur place
rivieres_en_crue-rester_sur_place-name = Stay put

# source: Changer de bivouac
rivieres_en_crue-changer_de_bivouac-name = Move the bivouac

# source: Un brick de Philadelphie
navire_americain-name = A brig from Philadelphia

# source: Il apporte de la farine et de la poudre, et vend à qui paie.
navire_americain-text = It brings flour and powder, and sells to whoever pays.

# source: Le laisser passer
navire_americain-le_laisser_passer-name = Let it pass

# source: Acheter la farine
navire_americain-acheter_la_farine-name = Buy the flour

# source: Acheter à crédit
navire_americain-acheter_a_credit-name = Buy on credit

# source: Les mornes répondent
renfort_des_mornes-name = The hills answer

# source: À la nouvelle des revers, des marrons qui se tenaient à l'écart descendent avec leurs provisions.
renfort_des_mornes-text = At the news of setbacks, maroons who had kept apart come down with their provisions.

# source: Les colons font taire leurs querelles
sursaut_des_colons-name = The colonists hush their quarrels

# source: La peur obtient ce que le gouverneur demandait en vain : des hommes et de l'argent.
sursaut_des_colons-text = Fear obtains what the governor asked for in vain: men and money.

# source: La rumeur des trois jours
trois_jours-name = The rumour of the three days

# source: On dit que le roi a accordé aux esclaves trois jours par semaine, et que les maîtres le cachent. C'est faux, mais c'est déjà un programme.
trois_jours-text = It is said that the king has granted the enslaved three days a week, and that the masters are hiding it. It is false, but it is already a programme.

# source: Des bœufs à la frontière
troupeau_espagnol-name = Cattle at the frontier

# source: Les éleveurs de la partie espagnole ont un troupeau à vendre, et deux acheteurs.
troupeau_espagnol-text = The ranchers on the Spanish side have one herd to sell, and two buyers.

# source: Ne pas enchérir
troupeau_espagnol-ne_pas_encherir-name = Do not bid

# source: Enchérir
troupeau_espagnol-encherir-name = Bid

## 1793.fronde

# source: Embarquer un meneur
embarquer_un_meneur-name = Ship out a ringleader

# source: Il ira s'expliquer devant la Convention.
embarquer_un_meneur-text = He can explain himself to the Convention.

# source: { $cible } [trouve|trouvent] refuge à bord d'un navire.
embarquer_un_meneur-do = { $cible } [finds|find] refuge on board a ship.

# source: Descendre sur la ville
descendre_sur_la_ville-name = Come down on the town

# source: Ils sont des milliers, et n'entrent pas au Cap en suppliants.
descendre_sur_la_ville-text = There are thousands of them, and they do not enter Le Cap to beg.

# source: Rallier un camp
rallier_un_camp-name = Rally a camp

# source: La République offre la liberté à qui se bat pour elle. Le camp délibère, et pose ses conditions.
rallier_un_camp-text = The Republic offers freedom to those who fight for it. The camp confers, and sets its terms.

# source: Porter la pétition
porter_la_petition-name = Carry the petition

# source: On la lit en créole, et chacun y met son nom ou sa croix.
porter_la_petition-text = It is read out in Creole, and each adds a name or a cross.

# source: Exiger la liberté des familles
exiger_pour_les_familles-name = Demand freedom for the families

# source: Les combattants ne veulent pas d'une liberté qui laisserait femmes et enfants en esclavage.
exiger_pour_les_familles-text = The fighters want no freedom that would leave wives and children in slavery.

# source: Garder la côte
garder_la_cote-name = Guard the coast

# source: Les goélettes pour la Jamaïque partent de nuit, des petits embarcadères.
garder_la_cote-text = The schooners for Jamaica leave by night, from the small landings.

# source: Débarquer les marins
debarquer_les_marins-name = Land the sailors

# source: Les chaloupes débordent de tous les navires à la fois.
debarquer_les_marins-text = Boats put off from every ship at once.

# source: Écrire à la Jamaïque
ecrire_a_la_jamaique-name = Write to Jamaica

# source: Plutôt le roi George que la fin de l'esclavage. Chaque lettre rapproche pourtant les commissaires des insurgés.
ecrire_a_la_jamaique-text = Better King George than the end of slavery. Yet each letter drives the commissioners closer to the insurgents.

# source: Promettre un port
promettre_un_port-name = Promise a port

# source: Les notables s'engagent à ouvrir la passe à la première frégate anglaise.
promettre_un_port-text = The notables undertake to open the channel to the first British frigate.

# source: Semer le doute
semer_le_doute-name = Sow doubt

# source: Deux commissaires aux abois peuvent tout promettre. Qui dit que Paris tiendra parole ?
semer_le_doute-text = Two cornered commissioners will promise anything. Who says that Paris will keep their word?

## colonie.fronde

# source: Former une colonne
former_une_colonne-name = Form a column

# source: Sous la pluie, chaque étape remplit l'hôpital.
former_une_colonne-text = In the rain, every day's march fills the hospital.

# source: Longer la côte
caboter-name = Sail along the coast

# source: La mer est la seule route que personne ne coupe.
caboter-text = The sea is the one road that nobody cuts.

# source: Mettre la troupe au repos
mettre_au_repos-name = Rest the troops

# source: De l'ombre, de l'eau propre, et pas de marche aujourd'hui.
mettre_au_repos-text = Shade, clean water, and no marching today.

# source: Surveiller les marchés
surveiller_les_marches-name = Watch the markets

# source: Nul ne circule plus sans un billet.
surveiller_les_marches-text = Nobody goes about without a pass.

# source: Arrêter un émissaire
arreter_un_emissaire-name = Arrest an envoy

# source: Chaque arrestation fait parler tout le quartier.
arreter_un_emissaire-text = Each arrest sets the whole district talking.

# source: { $cible } [échappe|échappent] à la patrouille.
arreter_un_emissaire-do = { $cible } [escapes|escape] the patrol.

# source: Barrer les sentiers
barrer_les_sentiers-name = Block the paths

# source: Faute de pouvoir monter, on garde les passages.
barrer_les_sentiers-text = Those who cannot climb can still guard the passes.

# source: Canonner les retranchements
canonner-name = Shell the entrenchments

# source: Les abattis ne tiennent pas devant une pièce de quatre.
canonner-text = Felled trees do not stand up to a four-pounder.

# source: Faire converger les colonnes
faire_converger_les_colonnes-name = Converge the columns

# source: Le plan est bon, pourvu que les chemins soient secs.
faire_converger_les_colonnes-text = The plan is sound, so long as the roads are dry.

# source: Offrir l'amnistie
offrir_l_amnistie-name = Offer an amnesty

# source: Le pardon, mais pas la liberté. On ne l'écoute que le ventre vide.
offrir_l_amnistie-text = Pardon, but not freedom. Only the hungry listen.

# source: Tenter les chefs
tenter_les_chefs-name = Tempt the leaders

# source: La liberté pour quelques dizaines d'entre eux, s'ils abandonnent tous les autres.
tenter_les_chefs-text = Freedom for a few dozen of them, if they abandon all the rest.

# source: Relâcher un prisonnier
relacher_un_prisonnier-name = Release a prisoner

# source: Il rapportera aux camps qu'on peut encore se parler.
relacher_un_prisonnier-text = The camps will hear that talking is still possible.

# source: Concéder un jour
conceder_un_jour-name = Concede a day

# source: Les ateliers réclament trois jours par semaine pour leurs jardins. On en lâche un.
conceder_un_jour-text = The ateliers demand three days a week for their gardens. One is given up.

# source: Emprunter aux voisins
emprunter_aux_voisins-name = Borrow from the neighbours

# source: À Kingston comme à Philadelphie, on a peur de l'exemple.
emprunter_aux_voisins-text = Kingston and Philadelphia alike fear the example.

# source: Armer les libres de couleur
armer_les_libres-name = Arm the free people of colour

# source: Ils demandent des droits en échange, et les colons crient à la trahison.
armer_les_libres-text = They ask for rights in return, and the colonists cry treason.

# source: Tendre le cordon
tendre_le_cordon-name = Draw the cordon

# source: Une chaîne de postes, pour que rien ne passe, pas même une nouvelle.
tendre_le_cordon-text = A chain of posts, to let nothing through, not even news.

# source: Faire fermer la frontière
fermer_la_frontiere-name = Have the frontier closed

# source: Une lettre au gouverneur de Santo Domingo, et des présents pour ses officiers.
fermer_la_frontiere-text = A letter to the governor of Santo Domingo, and presents for his officers.

# source: Réclamer des renforts
reclamer_des_renforts-name = Call for reinforcements

# source: Ils débarquent en bonne santé. Cela ne dure pas.
reclamer_des_renforts-text = They land in good health. It does not last.

# source: Embosser les vaisseaux
embosser_les_vaisseaux-name = Bring the ships to bear

# source: Les sabords s'ouvrent face aux batteries du rivage.
embosser_les_vaisseaux-text = The gunports open, facing the batteries on shore.

# source: Ravager les jardins
ravager_les_jardins-name = Lay the gardens waste

# source: Faute d'atteindre les camps, on arrache ce qui les nourrit.
ravager_les_jardins-text = Since the camps are out of reach, what feeds them is torn up.

## insurrection.fronde

# source: Marcher de nuit
marcher_de_nuit-name = March by night

# source: Toute la troupe part ensemble, avec une journée de cassave.
marcher_de_nuit-text = The whole band leaves together, with a day's cassava bread.

# source: Guider les fugitifs
guider_les_fugitifs-name = Guide the fugitives

# source: Un atelier a résolu de partir. Il ne lui manque que le chemin.
guider_les_fugitifs-text = An atelier has resolved to leave. It lacks only the way.

# source: Passer par les crêtes
passer_par_les_cretes-name = Go by the ridges

# source: Les postes gardent les routes. Il y a d'autres chemins.
passer_par_les_cretes-text = The posts guard the roads. There are other ways.

# source: Reconnaître les postes
reconnaitre_les_postes-name = Scout the posts

# source: Personne ne regarde celle qui apporte l'eau.
reconnaitre_les_postes-text = Nobody looks at the woman who brings the water.

# source: Enlever un convoi
enlever_un_convoi-name = Seize a convoy

# source: La farine de la garnison change de route.
enlever_un_convoi-text = The garrison's flour takes another road.

# source: Enlever un poste
enlever_un_poste-name = Take a post

# source: La palissade tombe avant l'aube, et les fusils changent de mains.
enlever_un_poste-text = The palisade falls before dawn, and the muskets change hands.

# source: Tendre une embuscade
tendre_une_embuscade-name = Lay an ambush

# source: Une décharge part des halliers, et il n'y a déjà plus personne.
tendre_une_embuscade-text = A volley comes from the thickets, and already nobody is there.

# source: L'embuscade est éventée.
tendre_une_embuscade-do = The ambush is discovered.

# source: Harceler la troupe
harceler-name = Harry the troops

# source: Des tambours et des coups de feu toute la nuit : les soldats veillent sous la pluie.
harceler-text = Drums and gunshots all night long: the soldiers stand to in the rain.

# source: Se soulever
se_soulever-name = Rise

# source: La cloche sonne le travail, et personne ne va aux champs.
se_soulever-text = The bell rings for work, and nobody goes to the fields.

# source: Donner le signal
donner_le_signal-name = Give the signal

# source: D'une habitation à l'autre, on n'attendait que cette lueur.
donner_le_signal-text = From one plantation to the next, they were waiting only for this glow.

# source: Brûler les cannes
bruler_les_cannes-name = Burn the cane

# source: Sans cannes ni moulin, il n'y a plus de travail auquel ramener quiconque.
bruler_les_cannes-text = With no cane and no mill, there is no work to drive anyone back to.

# source: chaque quartier où il reste des ateliers en esclavage gagne { $lambi_agitation } d'agitation et { $lambi_influence } d'influence pour l'Insurrection, s'il touche à { $d }
appeler_les_voisins-phrase = each district where people are still enslaved gains { $lambi_agitation } unrest and { $lambi_influence } influence for the Insurrection, if it borders { $d }

# source: Sonner le lambi
sonner_le_lambi-name = Sound the lambi

# source: La conque s'entend d'une paroisse à l'autre.
sonner_le_lambi-text = The conch carries from one parish to the next.

# source: Planter des vivres
planter_des_vivres-name = Plant provisions

# source: On n'avait que le dimanche pour son jardin. On a maintenant toute la semaine.
planter_des_vivres-text = They had only Sundays for their gardens. Now they have the whole week.

# source: Ouvrir les magasins
ouvrir_les_magasins-name = Open the storehouses

# source: Ceux qui les ont remplis en ont enfin la clef.
ouvrir_les_magasins-text = Those who filled them have the key at last.

# source: l'Insurrection tient un quartier de la frontière, et celle-ci est ouverte
peut_commercer-phrase = the Insurrection holds a frontier district, and the frontier is open

# source: Vendre le café
vendre_le_cafe-name = Sell the coffee

# source: Les marchands espagnols ne demandent pas d'où il vient.
vendre_le_cafe-text = Spanish traders do not ask where it comes from.

# source: Acheter de la poudre
acheter_de_la_poudre-name = Buy powder

# source: Elle passe la frontière sous des charges de tabac.
acheter_de_la_poudre-text = It crosses the frontier under loads of tobacco.

# source: Tenir conseil
tenir_conseil-name = Hold a council

# source: Les chefs s'expliquent devant les camps, et les camps refusent de retourner aux habitations.
tenir_conseil-text = The leaders explain themselves to the camps, and the camps refuse to go back to the plantations.

# source: Battre le tambour
battre_le_tambour-name = Beat the drum

# source: On sert les lwa, on pleure les morts, et des gens de langues différentes se découvrent un même peuple.
battre_le_tambour-text = The lwa are served, the dead are mourned, and speakers of many languages find that they are one people.

# source: Couper la route
couper_la_route-name = Cut the road

# source: Une nuit de hache arrête une colonne pendant des jours.
couper_la_route-text = One night with axes stops a column for days.

# source: Écrire à l'Assemblée
ecrire_a_l_assemblee-name = Write to the Assembly

# source: La Déclaration des droits dit que les hommes naissent libres. On prend ses auteurs au mot.
ecrire_a_l_assemblee-text = The Declaration of Rights says that men are born free. Its authors are taken at their word.

## ouvrages.fronde

# source: Camp d'ajoupas
ajoupas-name = Camp of ajoupas
    .plural = Camps of ajoupas

# source: Des abris de branches et de palmes, où des familles se retrouvent.
ajoupas-text = Shelters of branches and palm leaves, where families find each other again.

# source: Cassaverie
cassaverie-name = Cassava works
    .plural = Cassava works

# source: Râpé, pressé et cuit en galettes, le manioc se garde des mois.
cassaverie-text = Grated, pressed and baked into flat bread, manioc keeps for months.

# source: Forges de campagne
forges-name = Field forges

# source: Les forgerons des sucreries changent les chaudières en fers de lance.
forges-text = The smiths of the sugar works turn boilers into spearheads.

# source: Docteurs-feuilles
docteurs_feuilles-name = Leaf doctors

# source: Ils savent quelle plante ferme une plaie, et laquelle trompe la faim.
docteurs_feuilles-text = They know which plant closes a wound, and which staves off hunger.

# source: Poste fortifié
poste-name = Fortified post

# source: Une grand-case crénelée, une palissade et un pierrier.
poste-text = A great house with loopholes, a palisade and a swivel gun.

# source: Hôpital
hopital-name = Hospital

# source: On y guérit surtout grâce aux infirmières du pays.
hopital-text = Those who recover mostly owe it to the local nurses.

# source: Quinquina
quinquina-name = Cinchona

# source: L'écorce du Pérou coupe certaines fièvres, et ne peut rien contre les autres.
quinquina-text = Peruvian bark breaks some fevers, and does nothing for the rest.

# source: Convois de mulets
mulets-name = Mule trains

# source: Ils passent où les cabrouets s'arrêtent.
mulets-text = They go on where the carts stop.

## revendications.fronde

# source: Partager les vivres
partager_les_vivres-name = Share the provisions

# source: Les familles des camps veulent la même part que les combattants.
partager_les_vivres-text = The families in the camps want the same share as the fighters.

# source: Pas de paix séparée
pas_de_paix_separee-name = No separate peace

# source: Les bandes ont appris que des lettres circulent, et veulent savoir ce qu'on y promet.
pas_de_paix_separee-text = The bands have heard that letters are passing, and want to know what they promise.

# source: Des grades et des brevets
grades_et_brevets-name = Ranks and commissions

# source: Une armée qui veut qu'on traite avec elle doit avoir l'air d'une armée.
grades_et_brevets-text = An army that wants to be treated with must look like an army.

# source: Des gardes pour les habitations
garder_nos_habitations-name = Guards for the plantations

# source: Chaque colon tient la sienne pour la clef de la province.
garder_nos_habitations-text = Each colonist thinks his own the key to the province.

# source: Relever les malades
relever_les_malades-name = Relieve the sick

# source: Des compagnies entières ne tiennent plus debout.
relever_les_malades-text = Whole companies can no longer stand.

# source: L'égalité des droits
egalite_des_droits-name = Equal rights

# source: Ogé et Chavannes sont morts sur la roue pour l'avoir demandée.
egalite_des_droits-text = Ogé and Chavannes died on the wheel for demanding them.

## saisons.fronde

# source: le premier tour de l'hivernage
debut_des_pluies-phrase = the first turn of the rains

# source: début de l'hivernage
debut_des_pluies-label = start of the rains

# source: le dernier tour de l'hivernage
fin_des_pluies-phrase = the last turn of the rains

# source: fin de l'hivernage
fin_des_pluies-label = end of the rains

# source: la fièvre
fievre-phrase = fever

# source: la fièvre monte de { $amount }
fievre-more = fever rises by { $amount }

# source: la fièvre baisse de { $amount }
fievre-less = fever falls by { $amount }

# source: fièvre
fievre-label = fever

# source: c'est l'hivernage
hivernage-phrase = it is the rainy season

# source: c'est la saison sèche
hivernage-not = it is the dry season

# source: L'hivernage et la fièvre
les_saisons-name = The rains and the fever

# source: La fièvre monte de { $fievre_des_pluies } à chaque tour d'hivernage, la saison des pluies, et baisse de 1 à chaque tour de saison sèche. Par tranche de { $fievre_par_faiblesse } points, elle ôte 1 de Force et 1 d'influence à chaque unité venue de France, sauf dans les mornes, où l'air est plus sain. À partir de { $fievre_qui_alite }, elle en met aussi une par tour hors de combat, hors des mornes, jusqu'à la fin du tour suivant.
les_saisons-text = Fever rises by { $fievre_des_pluies } on each turn of the rainy season, and falls by 1 on each turn of the dry one. For each full { $fievre_par_faiblesse } points, it takes 1 Strength and 1 influence from each unit from France, except in the hills, where the air is healthier. From { $fievre_qui_alite }, it also puts one of them outside the hills out of action each turn, until the end of the next.

# source: la faiblesse due à la fièvre dans { $d }
faiblesse-phrase = the weakness from fever in { $d }

# source: La fièvre frappe la troupe dans { $u_district }.
on_phase_ends = Fever strikes the troops in { $u_district }.

## strategies.fronde

# source: Tout soulever
tout_soulever-name = Rise everywhere

# source: Tout planter
tout_planter-name = Plant everything

# source: Courir aux Anglais
courir_aux_anglais-name = Run to the British

# source: Écrire et attendre
ecrire_et_attendre-name = Write and wait

# source: Fondre sur Le Cap
fondre_sur_le_cap-name = Swoop on Le Cap

# source: Arrêter et pardonner
arreter_et_pardonner-name = Arrest and pardon

# source: Planter sans combattre
planter_sans_combattre-name = Plant, and never fight

# source: Promettre tous les ports
promettre_tous_les_ports-name = Promise every port

# source: Semer le doute et écrire
semer_le_doute_et_ecrire-name = Sow doubt, and write

# source: Planter et couper la route
planter_et_couper_la_route-name = Plant, and cut the road

## suite.fronde

# source: les vivres mis de côté
reserve-phrase = the store of provisions put by

# source: vivres mis de côté
reserve-label = provisions put by

# source: le vainqueur du niveau précédent
dernier_vainqueur-phrase = the winner of the level before

# source: dernier vainqueur
dernier_vainqueur-label = last winner

# source: les quartiers où plus personne n'est en esclavage
liberes-phrase = the districts where nobody is enslaved any longer

# source: quartiers libérés
liberes-label = freed districts

# source: D'un niveau à l'autre
la_suite-name = From one level to the next

# source: En campagne, un quartier dont tous les ateliers se sont libérés le reste, et les cannes brûlées ne repoussent pas. L'Insurrection garde jusqu'à { $reserve_au_plus } rations de vivres. Le vainqueur commence le niveau suivant avec 3 d'argent et 2 d'Autorité de plus.
la_suite-text = In a campaign, a district whose ateliers have all freed themselves stays free of slavery, and burnt cane does not grow back. The Insurrection keeps up to { $reserve_au_plus } rations. The winner starts the next level with 3 more money and 2 more Authority.

# source: en campagne, les acquis du niveau précédent s'ajoutent
reprendre_la_suite-phrase = in a campaign, the gains of the level before are added

# source: { $s } [sort|sortent] en force de la dernière campagne. Les camps ont gardé { $reserve } ration[s], et ceux qui se sont libérés restent libres.
reprendre_la_suite = { $s } [comes|come] out of the last campaign the stronger. The camps have kept { $reserve } ration[s], and those who freed themselves stay free.

## unités.fronde

# source: unité[s] venue[s] de France
de_france-phrase = unit[s] from France

# source: unité[s] de cultivateurs
cultive-phrase = farming unit[s]

# source: unité[s] d'éclaireurs
eclaireur-phrase = scouting unit[s]

# source: chef[s]
chef-phrase = chief[s]

# source: un Marron se trouve dans { $d } ou à côté
marron_pres_de-phrase = a Maroon is in or next to { $d }

# source: un soldat se trouve dans { $d } ou à côté
soldat_pres_de-phrase = a soldier is in or next to { $d }

# source: une unité venue de France se trouve dans { $d } ou à côté
troupe_pres_de-phrase = a unit from France is in or next to { $d }

## états.fronde

# source: Route coupée
route_coupee-name = Road cut

# source: Des troncs en travers du chemin, et des fosses sous les feuilles.
route_coupee-text = Trunks across the way, and pits under the leaves.

# source: Poudre espagnole
poudre_seche-name = Spanish powder

# source: Pour une fois, chaque fusil a de quoi tirer.
poudre_seche-text = For once, every musket has something to fire.

# source: Postes reconnus
postes_reconnus-name = Posts scouted

# source: On sait où dorment les sentinelles.
postes_reconnus-text = It is known where the sentries sleep.

# source: Sentiers barrés
sentiers_barres-name = Paths blocked

# source: La récolte n'arrive plus guère aux camps.
sentiers_barres-text = The harvest hardly reaches the camps.

# source: Cordon tendu
cordon_tendu-name = Cordon drawn

# source: Chaque poste est en vue du suivant.
cordon_tendu-text = Each post is in sight of the next.

# source: Frontière fermée
frontiere_fermee-name = Frontier closed

# source: Les commandants espagnols font du zèle, pour un temps.
frontiere_fermee-text = The Spanish commanders are zealous, for a time.

# source: Colonnes convergentes
feux_croises-name = Converging columns

# source: Elles arrivent par plusieurs chemins à la fois.
feux_croises-text = They come by several roads at once.

# source: La guerre s'éternise
guerre_longue-name = The war drags on

# source: Personne n'avait prévu de tenir si longtemps.
guerre_longue-text = Nobody had planned to hold out so long.

## unités.csv

# source: Insurgé
insurge-name = Insurgent

# source: Hier, sa machette coupait la canne d'un autre.
insurge-text = Yesterday his machete cut another man's cane.

# source: Cultivatrice
cultivatrice-name = Grower

# source: Manioc, patates, bananes : c'est grâce à elle que les camps tiennent.
cultivatrice-text = Manioc, sweet potatoes, plantains: it is thanks to her that the camps hold out.

# source: Commandeur
commandeur-name = Driver

# source: Esclave lui-même, il menait l'atelier au travail. L'atelier l'écoute encore.
commandeur-text = Enslaved himself, he led the atelier to work. It still listens to him.

# source: Marchande
marchande-name = Market woman
    .plural = Market women

# source: Les nouvelles vont au marché dans son panier.
marchande-text = News goes to market in her basket.

# source: Manbo
manbo-name = Manbo

# source: Prêtresse du vodou, elle soigne, conseille et rassemble des gens de vingt nations.
manbo-text = A priestess of Vodou, she heals, advises and brings together people of twenty nations.

# source: Marron
marron-name = Maroon

# source: Il s'est libéré bien avant les autres, et connaît chaque ravine.
marron-text = He freed himself long before the others, and knows every ravine.

# source: Vétéran kongo
veteran_kongo-name = Kongo veteran

# source: Il a appris la guerre en Afrique, avant d'être déporté.
veteran_kongo-text = He learnt war in Africa, before he was shipped into slavery.

# source: Nouveau libre
nouveau_libre-name = New citizen

# source: Il porte un fusil de la République, et entend que les siens soient libres aussi.
nouveau_libre-text = He carries a musket of the Republic, and means his family to be free too.

# source: Boukman
boukman-name = Boukman

# source: Cocher sur l'habitation Clément, il mène les débuts du soulèvement. Il fut tué en novembre 1791.
boukman-text = A coachman on the Clément plantation, he leads the start of the rising. He was killed in November 1791.

# source: Jean-François
jean_francois-name = Jean-François

# source: Ancien cocher, ancien marron, il prend le titre de général.
jean_francois-text = Once a coachman, then a maroon, he takes the title of general.

# source: Biassou
biassou-name = Biassou

# source: Georges Biassou commande les camps de la Grande-Rivière.
biassou-text = Georges Biassou commands the camps of Grande-Rivière.

# source: Toussaint
toussaint-name = Toussaint

# source: Affranchi de Bréda, médecin de l'armée de Biassou. On ne l'appelle pas encore Louverture.
toussaint-text = A freedman from Bréda, and the doctor of Biassou's army. He is not yet called Louverture.

# source: Pierrot
pierrot-name = Pierrot

# source: Ses gens campent dans les hauteurs, à portée de la ville.
pierrot-text = His people are camped on the heights, within reach of the town.

# source: Macaya
macaya-name = Macaya

# source: Ce chef kongo choisit ses alliés, et ne se donne à aucun.
macaya-text = This Kongo leader chooses his allies, and belongs to none of them.

# source: Belley
belley-name = Belley

# source: Né à Gorée selon ses dires, Jean-Baptiste Belley a racheté sa liberté. Il siégera à la Convention.
belley-text = Born on Gorée by his own account, Jean-Baptiste Belley bought his freedom. He will sit in the Convention.

# source: Sonthonax
sonthonax-name = Sonthonax

# source: Le commissaire avait promis de maintenir l'esclavage. Il a maintenant besoin de ceux qu'il combattait.
sonthonax-text = The commissioner had promised to uphold slavery. Now he needs those whom he was fighting.

# source: Milicien
milicien-name = Militiaman
    .plural = Militiamen

# source: Gérant, économe ou boutiquier, il défend l'ordre dont il vit.
milicien-text = A manager, an overseer or a shopkeeper, he defends the order that he lives by.

# source: Cavalier de maréchaussée
marechaussee-name = Mounted constable

# source: Son métier était de poursuivre les fugitifs.
marechaussee-text = His trade was to pursue fugitives.

# source: Dragon de couleur
dragon_de_couleur-name = Dragoon of colour
    .plural = Dragoons of colour

# source: Il sert une colonie qui lui dispute l'égalité.
dragon_de_couleur-text = He serves a colony that grudges him equality.

# source: Fusilier
fusilier-name = Fusilier

# source: Un habit de drap, sous les tropiques.
fusilier-text = A woollen coat, in the tropics.

# source: Volontaire national
volontaire-name = National volunteer

# source: Il s'est engagé pour défendre la liberté, et on l'envoie ici.
volontaire-text = He enlisted to defend liberty, and has been sent here.

# source: Canonnier
canonnier-name = Gunner

# source: Sa pièce s'embourbe à chaque gué.
canonnier-text = His piece sticks in the mud at every ford.

# source: Matelot
matelot-name = Sailor

# source: Des mois en rade, et une rancune contre les commissaires.
matelot-text = Months at anchor, and a grudge against the commissioners.

# source: Négociant
negociant-name = Merchant

# source: Il a des créances sur toute la plaine, et des correspondants dans toutes les îles.
negociant-text = The whole plain is in debt to him, and he has correspondents on every island.

# source: Blanchelande
blanchelande-name = Blanchelande

# source: Le gouverneur craint pour la ville, et y retient ses soldats.
blanchelande-text = The governor fears for the town, and keeps his soldiers there.

# source: Tousard
tousard-name = Tousard

# source: Cet officier du régiment du Cap a perdu un bras dans la guerre d'Amérique.
tousard-text = This officer of the Le Cap regiment lost an arm in the American war.

# source: Rouvray
rouvray-name = Rouvray

# source: Marquis, planteur et général, il commande dans l'est.
rouvray-text = A marquis, a planter and a general, he commands in the east.

# source: Laveaux
laveaux-name = Laveaux

# source: Il combat les insurgés. Deux ans plus tard, il sera l'allié de Toussaint.
laveaux-text = He fights the insurgents. Two years later he will be Toussaint's ally.

# source: Galbaud
galbaud-name = Galbaud

# source: Gouverneur destitué, consigné en rade, il y a trouvé une armée.
galbaud-text = A dismissed governor, confined to the roadstead, he has found an army there.
