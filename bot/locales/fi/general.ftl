refusal-out-of-range = Kohdan { $name } pienin arvo on { $low } ja suurin { $high }.
refusal-too-long = { $name } saa olla enintään { $limit } merkkiä pitkä.
refusal-not-a-number = { $name } tarvitsee kokonaisluvun, kuten 2, eikä ”{ $word }” ole sellainen.
refusal-not-yes-or-no = { $name } on joko kyllä tai ei, eikä ”{ $word }” ole kumpikaan.
refusal-gm-only = Tämän voi tehdä vain pelinjohtaja: tämän aloittaja tai pelinjohtajaroolin haltija.
refusal-gm-role-only = Tämän voi tehdä vain tämän palvelimen pelinjohtajaroolin haltija.
refusal-too-late-for-dialog = En ehtinyt avata lomaketta. Mikään ei muuttunut, joten yritä uudelleen.
refusal-too-fast = Liian monta komentoa kerralla. Mikään ei muuttunut: odota hetki ja yritä uudelleen.
refusal-restarting = Olen sammumassa tai käynnistymässä uudelleen, joten mikään ei muuttunut. Yritä minuutin päästä.
refusal-gone = Tätä ei ole enää tallessa. Mikään ei muuttunut.

still-working = Tietokanta on hidas. Vastaus tulee hetken päästä, joten älä toista komentoa.
store-unavailable = En pääse nyt tietokantaani, joten mikään ei muuttunut. Yritä uudelleen, ja jos vika jatkuu, kerro botin ylläpitäjälle.
unexpected-error = Minulle sattui virhe, eikä mikään muuttunut. Virhe on botin lokissa.
saved-but-not-shown = Tulos tallentui, mutta en saanut näytettyä sitä. `/log` näyttää heitot, `/character show` haavat ja `/combat status` taistelun.
