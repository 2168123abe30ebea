refusal-out-of-range = Kohdan { $name } pienin arvo on { $low } ja suurin { $high }.
refusal-too-long = { $name } saa olla enintään { $limit } merkkiä pitkä.
refusal-not-a-number = { $name } tarvitsee kokonaisluvun, kuten 2, eikä ”{ $word }” ole sellainen.
refusal-not-yes-or-no = { $name } on joko kyllä tai ei, eikä ”{ $word }” ole kumpikaan.
refusal-gm-only = Vain pelinjohtaja voi tehdä niin: tämän aloittaja tai kampanjan pelinjohtaja, joka ei näe nimitystään vanhempia salaisuuksia. Palvelimen hallitsija nimeää pelinjohtajan komennolla `/party gm:@nimi`.
refusal-gm-role-only = Se koskee koko palvelinta, joten se vaatii pelinjohtajaroolin, jonka `/settings gm_role` nimeää. Yhden ryhmän hoitamiseen riittää `/party gm:@nimi`.
refusal-too-late-for-dialog = En ehtinyt avata lomaketta. Mikään ei muuttunut, joten yritä uudelleen.
refusal-too-fast = Liian monta komentoa kerralla. Mikään ei muuttunut: odota hetki ja yritä uudelleen.
refusal-restarting = Olen sammumassa tai käynnistymässä uudelleen, joten mikään ei muuttunut. Yritä minuutin päästä.
refusal-gone = Tätä ei ole enää tallessa. Mikään ei muuttunut.

still-working = Hetki: vastaus tulee pian, joten älä toista komentoa.
store-unavailable = En pääse nyt tietokantaani, joten mikään ei muuttunut. Yritä uudelleen, ja jos vika jatkuu, kerro botin ylläpitäjälle.
unexpected-error = Minulle sattui virhe, eikä mikään muuttunut. Virhe on botin lokissa.
saved-but-not-shown = Se tallentui, mutta en voinut näyttää sitä. `/log` näyttää heitot. `/character show` näyttää haavat ja `/combat status` taistelun.
refusal-outdated = Tilanne on sillä välin muuttunut, joten mitään ei heitetty eikä pisteitä kulunut. Viesti näyttää nykytilanteen.

rolled = Heitetty.
is-undone = Kumottu
news =
    .healed = 🩹 Parannus { $amount }
    .removed = Poistettu taistelusta: { $name }
    .drama-set =
        { $amount ->
            [one] { $name }: 1 draamapiste.
           *[other] { $name }: { $amount } draamapistettä.
        }
    .drama-refreshed = Kaikkien draamapisteet on palautettu.
    .settled = Haaste on ratkennut: { $name }
    .attack-fixed = ✏️ Hyökkäys { $name } on korjattu. Sen vahinko on nyt yhteensä { $amount }.
    .tracked = 📋 { $name }
    .given = Hahmolla on uusi omistaja: { $name }
    .shifted = 🔄 Muodonvaihto: { $name }
    .regenerated = 🌱 Regeneraatio:
    .advanced = 📈 Hahmon { $name } lomake on muuttunut
    .conditions = 🏷️ Tilat
    .reloaded = 🔁 { $name } lataa aseensa
    .wrapped-up = 🌙 Pelikerta on päättynyt
    .fight-ended = 🏁 Taistelu päättyi kierroksella { $amount }: { $name }
    .gm-named = { $name } on nyt tämän kampanjan pelinjohtaja.
    .gm-removed = { $name } ei ole enää tämän kampanjan pelinjohtaja.
    .linked = Tämän kanavan ryhmä, pelinjohtajat ja laskurit ovat nyt samat kuin kanavalla
    .unlinked = Tämä kanava on taas oma kampanjansa, erillään kanavasta
    .counter-removed = 📋 Laskuri { $name } on poistettu
    .attack-missed = ✏️ Hyökkäys { $name } on korjattu. Se meni nyt ohi.
    .attack-voided = ↩️ Hyökkäys { $name } on mitätöity.
    .corrected = ✏️ Korjauksen jälkeen
    .reminded = ⏰ Haaste odottaa heittoasi:
is-voided = Mitätöity
voided-by = Mitätöijä: { $name }. Sen aiheuttamat haavat ja kuluneet pisteet on palautettu.
    .news = { $name } mitätöi tämän. Kaikki sen vaikutukset on peruttu.
    .costs-kept = { $name } mitätöi tämän. Sen hinta pysyy maksettuna, ellei pelinjohtaja palauta sitä.
refusal-not-a-member = Hän ei ole tämän palvelimen jäsen tai on lähtenyt sieltä.
refusal-unknown-control = En enää käytä tuota painiketta tai ikkunaa. Mikään ei muuttunut: käytä viestin nykyisiä painikkeita tai anna komento uudelleen.
refusal-too-many-searches = Voin hakea { $limit } kirjoitettua nimeä minuutissa. Kirjoita @ ja valitse jäsenet listasta, tai odota minuutti.
did-you-mean-one = Tarkoititko jotakin näistä?
