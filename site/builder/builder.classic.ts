// The embed builder. It is a classic script so that it works in a copy of the site on disk too.
import { render } from 'lit';

import { applyQuery } from '../../web/state/address.ts';
import { errorNotice } from '../../web/ui/controls.ts';
import { loadElement } from '../embed/load-element.ts';
import { SnippetForm } from './form.ts';
import { optionsView } from './options.ts';

const preview = document.querySelector('n-queens');
const options = document.getElementById('options');
const snippets = document.getElementById('snippets');

if (preview && options && snippets) {
  const form = new SnippetForm(preview, snippets);
  const draw = (): void => {
    render(optionsView(preview), options);
    form.draw();
  };
  applyQuery(preview, location.search);
  loadElement().then(
    () => {
      // The preview's attributes are the state, whoever changes them.
      new MutationObserver(draw).observe(preview, { attributes: true });
      draw();
    },
    (error: Error) => render(errorNotice(error.message), snippets),
  );
}
