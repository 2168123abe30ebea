command-odds = Haasteen tarkat todennäköisyydet
    .vs_skill = Vastustajan taidon taso
    .vs_attr = Vastustajan attribuutti
    .secret = Vain sinä näet vastauksen
command-log = Tämän kanavan viimeisimmät heitot
    .player = Vain tämän jäsenen
command-luck = Ovatko nopat reiluja? Tähän asti heitetyt silmäluvut
    .player = Vain tämän jäsenen. Jos puuttuu, koko palvelimen

decimal-mark = ,
odds-pool =
    { $dice ->
        [one] 1 noppa
       *[other] { $dice } noppaa
    } { $bonus }
    .unskilled = Ilman taitoa { odds-pool }
odds-versus = { $ours } vastaan { $theirs }
odds-success = { $chance } onnistuu, vaikeusaste { $difficulty }
odds-opposed = { $chance } voittaa
    .win = Voitto
    .tie = Tasapeli, tai kumpikaan ei voita
    .loss = Tappio
odds-buys =
    .die = Yhdellä lisänopalla: { $chance }
    .push = Yhdellä rajojen ylityksellä lisää: { $chance }
odds-degrees = Vaikeusasteittain
odds-outline = Ääriviiva on vastustaja
odds-chart = Pylväskaavio tuloksista, joista pienin on { $low } ja suurin { $high }. Todennäköisin on { $likeliest }. { $answer }.

log-title = Viimeisimmät heitot · sivu { $page }
log-empty = Täällä ei ole näytettäviä heittoja.

luck-title = Tämän palvelimen nopat
    .member = Nopat: { $name }
luck = Noppia on laskettu { $dice }. Reilut nopat ovat vähintään näin epätasaisia { $chance } kerroista.
    .fair = Nopat näyttävät reiluilta.
    .unusual = Hieman epätasaista, kuten reiluillakin nopilla välillä.
    .suspect = Hyvin epätasaista. Jos tämä jatkuu, kerro botin ylläpitäjälle.
luck-too-few = Liian vähän noppia arvioon: { $dice }, kun tarvitaan { $needed }.
luck-fair = reilu
luck-note = Syötettyjä ja salaisia noppia ei lasketa.

refusal-rival-needs-numbers = Vastustaja tarvitsee molemmat luvut: `vs_skill` ja `vs_attr`.
