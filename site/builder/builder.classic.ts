// The embed builder. It is a classic script so that it works in a copy of the site on disk too.
import { render } from 'lit';

import { applyQuery } from '../../web/state/address.ts';
import { loadElement } from '../embed/load-element.ts';
import { SnippetForm } from './form.ts';
import { optionsView, unheldBoardNotice } from './options.ts';
import { Preview } from './preview.ts';

const element = document.querySelector('n-queens');
const [notice, options, snippets] = ['notice', 'options', 'snippets'].map((id) =>
  document.getElementById(id),
);

if (element && notice && options && snippets) {
  applyQuery(element, location.search);
  void loadElement().then(() => {
    const preview = new Preview(element);
    const form = new SnippetForm(preview, snippets);
    const draw = (): void => {
      render(unheldBoardNotice(element), notice);
      render(optionsView(element), options);
      form.draw();
    };
    // The preview's attributes are the state, whoever changes them.
    new MutationObserver(draw).observe(element, { attributes: true });
    element.addEventListener('queens-show', draw);
    draw();
  });
}
