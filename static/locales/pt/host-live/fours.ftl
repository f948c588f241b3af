reminder-fours = Forme 4.
    .text = Com a última, são suas. De passagem, de quem tem a cova.
reminder-last-four = Últimas 4.
    .text = Vão com as 4 anteriores.
reminder-feed = Alimente.
    .text = Dê sementes à fileira vazia.
