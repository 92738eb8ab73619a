var r0=Object.defineProperty;var Z9=Object.getOwnPropertyDescriptor;var v=(C,H,V)=>()=>{if(V)throw V[0];try{return C&&(H=C(C=0)),H}catch(L){throw V=[L],L}};var c9=(C,H)=>{for(var V in H)r0(C,V,{get:H[V],enumerable:!0})};var B=(C,H,V,L)=>{for(var M=L>1?void 0:L?Z9(H,V):H,r=C.length-1,e;r>=0;r--)(e=C[r])&&(M=(L?e(H,V,M):e(M))||M);return L&&M&&r0(H,V,M),M};var F2,R2,Q5,e0,t2,t0,U,i0,q5,K5=v(()=>{F2=globalThis,R2=F2.ShadowRoot&&(F2.ShadyCSS===void 0||F2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Q5=Symbol(),e0=new WeakMap,t2=class{constructor(H,V,L){if(this._$cssResult$=!0,L!==Q5)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=V}get styleSheet(){let H=this.o,V=this.t;if(R2&&H===void 0){let L=V!==void 0&&V.length===1;L&&(H=e0.get(V)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),L&&e0.set(V,H))}return H}toString(){return this.cssText}},t0=C=>new t2(typeof C=="string"?C:C+"",void 0,Q5),U=(C,...H)=>{let V=C.length===1?C[0]:H.reduce((L,M,r)=>L+(e=>{if(e._$cssResult$===!0)return e.cssText;if(typeof e=="number")return e;throw Error("Value passed to 'css' function must be a 'css' function result: "+e+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(M)+C[r+1],C[0]);return new t2(V,C,Q5)},i0=(C,H)=>{if(R2)C.adoptedStyleSheets=H.map(V=>V instanceof CSSStyleSheet?V:V.styleSheet);else for(let V of H){let L=document.createElement("style"),M=F2.litNonce;M!==void 0&&L.setAttribute("nonce",M),L.textContent=V.cssText,C.appendChild(L)}},q5=R2?C=>C:C=>C instanceof CSSStyleSheet?(H=>{let V="";for(let L of H.cssRules)V+=L.cssText;return t0(V)})(C):C});var S9,h9,f9,O9,g9,y9,E2,o0,w9,k9,i2,o2,_2,a0,d1,a2=v(()=>{K5();K5();({is:S9,defineProperty:h9,getOwnPropertyDescriptor:f9,getOwnPropertyNames:O9,getOwnPropertySymbols:g9,getPrototypeOf:y9}=Object),E2=globalThis,o0=E2.trustedTypes,w9=o0?o0.emptyScript:"",k9=E2.reactiveElementPolyfillSupport,i2=(C,H)=>C,o2={toAttribute(C,H){switch(H){case Boolean:C=C?w9:null;break;case Object:case Array:C=C==null?C:JSON.stringify(C)}return C},fromAttribute(C,H){let V=C;switch(H){case Boolean:V=C!==null;break;case Number:V=C===null?null:Number(C);break;case Object:case Array:try{V=JSON.parse(C)}catch{V=null}}return V}},_2=(C,H)=>!S9(C,H),a0={attribute:!0,type:String,converter:o2,reflect:!1,useDefault:!1,hasChanged:_2};Symbol.metadata??=Symbol("metadata"),E2.litPropertyMetadata??=new WeakMap;d1=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,V=a0){if(V.state&&(V.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((V=Object.create(V)).wrapped=!0),this.elementProperties.set(H,V),!V.noAccessor){let L=Symbol(),M=this.getPropertyDescriptor(H,L,V);M!==void 0&&h9(this.prototype,H,M)}}static getPropertyDescriptor(H,V,L){let{get:M,set:r}=f9(this.prototype,H)??{get(){return this[V]},set(e){this[V]=e}};return{get:M,set(e){let t=M?.call(this);r?.call(this,e),this.requestUpdate(H,t,L)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??a0}static _$Ei(){if(this.hasOwnProperty(i2("elementProperties")))return;let H=y9(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(i2("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(i2("properties"))){let V=this.properties,L=[...O9(V),...g9(V)];for(let M of L)this.createProperty(M,V[M])}let H=this[Symbol.metadata];if(H!==null){let V=litPropertyMetadata.get(H);if(V!==void 0)for(let[L,M]of V)this.elementProperties.set(L,M)}this._$Eh=new Map;for(let[V,L]of this.elementProperties){let M=this._$Eu(V,L);M!==void 0&&this._$Eh.set(M,V)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let V=[];if(Array.isArray(H)){let L=new Set(H.flat(1/0).reverse());for(let M of L)V.unshift(q5(M))}else H!==void 0&&V.push(q5(H));return V}static _$Eu(H,V){let L=V.attribute;return L===!1?void 0:typeof L=="string"?L:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,V=this.constructor.elementProperties;for(let L of V.keys())this.hasOwnProperty(L)&&(H.set(L,this[L]),delete this[L]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return i0(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,V,L){this._$AK(H,L)}_$ET(H,V){let L=this.constructor.elementProperties.get(H),M=this.constructor._$Eu(H,L);if(M!==void 0&&L.reflect===!0){let r=(L.converter?.toAttribute!==void 0?L.converter:o2).toAttribute(V,L.type);this._$Em=H,r==null?this.removeAttribute(M):this.setAttribute(M,r),this._$Em=null}}_$AK(H,V){let L=this.constructor,M=L._$Eh.get(H);if(M!==void 0&&this._$Em!==M){let r=L.getPropertyOptions(M),e=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:o2;this._$Em=M;let t=e.fromAttribute(V,r.type);this[M]=t??this._$Ej?.get(M)??t,this._$Em=null}}requestUpdate(H,V,L,M=!1,r){if(H!==void 0){let e=this.constructor;if(M===!1&&(r=this[H]),L??=e.getPropertyOptions(H),!((L.hasChanged??_2)(r,V)||L.useDefault&&L.reflect&&r===this._$Ej?.get(H)&&!this.hasAttribute(e._$Eu(H,L))))return;this.C(H,V,L)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,V,{useDefault:L,reflect:M,wrapped:r},e){L&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,e??V??this[H]),r!==!0||e!==void 0)||(this._$AL.has(H)||(this.hasUpdated||L||(V=void 0),this._$AL.set(H,V)),M===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(V){Promise.reject(V)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[M,r]of this._$Ep)this[M]=r;this._$Ep=void 0}let L=this.constructor.elementProperties;if(L.size>0)for(let[M,r]of L){let{wrapped:e}=r,t=this[M];e!==!0||this._$AL.has(M)||t===void 0||this.C(M,void 0,r,t)}}let H=!1,V=this._$AL;try{H=this.shouldUpdate(V),H?(this.willUpdate(V),this._$EO?.forEach(L=>L.hostUpdate?.()),this.update(V)):this._$EM()}catch(L){throw H=!1,this._$EM(),L}H&&this._$AE(V)}willUpdate(H){}_$AE(H){this._$EO?.forEach(V=>V.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(V=>this._$ET(V,this[V])),this._$EM()}updated(H){}firstUpdated(H){}};d1.elementStyles=[],d1.shadowRootOptions={mode:"open"},d1[i2("elementProperties")]=new Map,d1[i2("finalized")]=new Map,k9?.({ReactiveElement:d1}),(E2.reactiveElementVersions??=[]).push("2.1.2")});function u0(C,H){if(!C3(C)||!C.hasOwnProperty("raw"))throw Error("invalid template strings array");return n0!==void 0?n0.createHTML(H):H}function P1(C,H,V=C,L){if(H===W)return H;let M=L!==void 0?V._$Co?.[L]:V._$Cl,r=d2(H)?void 0:H._$litDirective$;return M?.constructor!==r&&(M?._$AO?.(!1),r===void 0?M=void 0:(M=new r(C),M._$AT(C,V,L)),L!==void 0?(V._$Co??=[])[L]=M:V._$Cl=M),M!==void 0&&(H=P1(C,M._$AS(C,H.values),M,L)),H}var Y5,A0,D2,n0,j5,p1,J5,b9,b1,n2,d2,C3,x0,X5,A2,d0,p0,w1,m0,l0,s0,H3,S,j,iV,W,c,v0,k1,Z0,p2,N2,G1,B1,$2,I2,W2,z2,c0,P9,S0,e1=v(()=>{Y5=globalThis,A0=C=>C,D2=Y5.trustedTypes,n0=D2?D2.createPolicy("lit-html",{createHTML:C=>C}):void 0,j5="$lit$",p1=`lit$${Math.random().toFixed(9).slice(2)}$`,J5="?"+p1,b9=`<${J5}>`,b1=document,n2=()=>b1.createComment(""),d2=C=>C===null||typeof C!="object"&&typeof C!="function",C3=Array.isArray,x0=C=>C3(C)||typeof C?.[Symbol.iterator]=="function",X5=`[ 	
\f\r]`,A2=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,d0=/-->/g,p0=/>/g,w1=RegExp(`>|${X5}(?:([^\\s"'>=/]+)(${X5}*=${X5}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),m0=/'/g,l0=/"/g,s0=/^(?:script|style|textarea|title)$/i,H3=C=>(H,...V)=>({_$litType$:C,strings:H,values:V}),S=H3(1),j=H3(2),iV=H3(3),W=Symbol.for("lit-noChange"),c=Symbol.for("lit-nothing"),v0=new WeakMap,k1=b1.createTreeWalker(b1,129);Z0=(C,H)=>{let V=C.length-1,L=[],M,r=H===2?"<svg>":H===3?"<math>":"",e=A2;for(let t=0;t<V;t++){let i=C[t],o,a,A=-1,p=0;for(;p<i.length&&(e.lastIndex=p,a=e.exec(i),a!==null);)p=e.lastIndex,e===A2?a[1]==="!--"?e=d0:a[1]!==void 0?e=p0:a[2]!==void 0?(s0.test(a[2])&&(M=RegExp("</"+a[2],"g")),e=w1):a[3]!==void 0&&(e=w1):e===w1?a[0]===">"?(e=M??A2,A=-1):a[1]===void 0?A=-2:(A=e.lastIndex-a[2].length,o=a[1],e=a[3]===void 0?w1:a[3]==='"'?l0:m0):e===l0||e===m0?e=w1:e===d0||e===p0?e=A2:(e=w1,M=void 0);let d=e===w1&&C[t+1].startsWith("/>")?" ":"";r+=e===A2?i+b9:A>=0?(L.push(o),i.slice(0,A)+j5+i.slice(A)+p1+d):i+p1+(A===-2?t:d)}return[u0(C,r+(C[V]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),L]},p2=class C{constructor({strings:H,_$litType$:V},L){let M;this.parts=[];let r=0,e=0,t=H.length-1,i=this.parts,[o,a]=Z0(H,V);if(this.el=C.createElement(o,L),k1.currentNode=this.el.content,V===2||V===3){let A=this.el.content.firstChild;A.replaceWith(...A.childNodes)}for(;(M=k1.nextNode())!==null&&i.length<t;){if(M.nodeType===1){if(M.hasAttributes())for(let A of M.getAttributeNames())if(A.endsWith(j5)){let p=a[e++],d=M.getAttribute(A).split(p1),l=/([.?@])?(.*)/.exec(p);i.push({type:1,index:r,name:l[2],strings:d,ctor:l[1]==="."?$2:l[1]==="?"?I2:l[1]==="@"?W2:B1}),M.removeAttribute(A)}else A.startsWith(p1)&&(i.push({type:6,index:r}),M.removeAttribute(A));if(s0.test(M.tagName)){let A=M.textContent.split(p1),p=A.length-1;if(p>0){M.textContent=D2?D2.emptyScript:"";for(let d=0;d<p;d++)M.append(A[d],n2()),k1.nextNode(),i.push({type:2,index:++r});M.append(A[p],n2())}}}else if(M.nodeType===8)if(M.data===J5)i.push({type:2,index:r});else{let A=-1;for(;(A=M.data.indexOf(p1,A+1))!==-1;)i.push({type:7,index:r}),A+=p1.length-1}r++}}static createElement(H,V){let L=b1.createElement("template");return L.innerHTML=H,L}};N2=class{constructor(H,V){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=V}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:V},parts:L}=this._$AD,M=(H?.creationScope??b1).importNode(V,!0);k1.currentNode=M;let r=k1.nextNode(),e=0,t=0,i=L[0];for(;i!==void 0;){if(e===i.index){let o;i.type===2?o=new G1(r,r.nextSibling,this,H):i.type===1?o=new i.ctor(r,i.name,i.strings,this,H):i.type===6&&(o=new z2(r,this,H)),this._$AV.push(o),i=L[++t]}e!==i?.index&&(r=k1.nextNode(),e++)}return k1.currentNode=b1,M}p(H){let V=0;for(let L of this._$AV)L!==void 0&&(L.strings!==void 0?(L._$AI(H,L,V),V+=L.strings.length-2):L._$AI(H[V])),V++}},G1=class C{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,V,L,M){this.type=2,this._$AH=c,this._$AN=void 0,this._$AA=H,this._$AB=V,this._$AM=L,this.options=M,this._$Cv=M?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,V=this._$AM;return V!==void 0&&H?.nodeType===11&&(H=V.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,V=this){H=P1(this,H,V),d2(H)?H===c||H==null||H===""?(this._$AH!==c&&this._$AR(),this._$AH=c):H!==this._$AH&&H!==W&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):x0(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==c&&d2(this._$AH)?this._$AA.nextSibling.data=H:this.T(b1.createTextNode(H)),this._$AH=H}$(H){let{values:V,_$litType$:L}=H,M=typeof L=="number"?this._$AC(H):(L.el===void 0&&(L.el=p2.createElement(u0(L.h,L.h[0]),this.options)),L);if(this._$AH?._$AD===M)this._$AH.p(V);else{let r=new N2(M,this),e=r.u(this.options);r.p(V),this.T(e),this._$AH=r}}_$AC(H){let V=v0.get(H.strings);return V===void 0&&v0.set(H.strings,V=new p2(H)),V}k(H){C3(this._$AH)||(this._$AH=[],this._$AR());let V=this._$AH,L,M=0;for(let r of H)M===V.length?V.push(L=new C(this.O(n2()),this.O(n2()),this,this.options)):L=V[M],L._$AI(r),M++;M<V.length&&(this._$AR(L&&L._$AB.nextSibling,M),V.length=M)}_$AR(H=this._$AA.nextSibling,V){for(this._$AP?.(!1,!0,V);H!==this._$AB;){let L=A0(H).nextSibling;A0(H).remove(),H=L}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},B1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,V,L,M,r){this.type=1,this._$AH=c,this._$AN=void 0,this.element=H,this.name=V,this._$AM=M,this.options=r,L.length>2||L[0]!==""||L[1]!==""?(this._$AH=Array(L.length-1).fill(new String),this.strings=L):this._$AH=c}_$AI(H,V=this,L,M){let r=this.strings,e=!1;if(r===void 0)H=P1(this,H,V,0),e=!d2(H)||H!==this._$AH&&H!==W,e&&(this._$AH=H);else{let t=H,i,o;for(H=r[0],i=0;i<r.length-1;i++)o=P1(this,t[L+i],V,i),o===W&&(o=this._$AH[i]),e||=!d2(o)||o!==this._$AH[i],o===c?H=c:H!==c&&(H+=(o??"")+r[i+1]),this._$AH[i]=o}e&&!M&&this.j(H)}j(H){H===c?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},$2=class extends B1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===c?void 0:H}},I2=class extends B1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==c)}},W2=class extends B1{constructor(H,V,L,M,r){super(H,V,L,M,r),this.type=5}_$AI(H,V=this){if((H=P1(this,H,V,0)??c)===W)return;let L=this._$AH,M=H===c&&L!==c||H.capture!==L.capture||H.once!==L.once||H.passive!==L.passive,r=H!==c&&(L===c||M);M&&this.element.removeEventListener(this.name,this,L),r&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},z2=class{constructor(H,V,L){this.element=H,this.type=6,this._$AN=void 0,this._$AM=V,this.options=L}get _$AU(){return this._$AM._$AU}_$AI(H){P1(this,H)}},c0={M:j5,P:p1,A:J5,C:1,L:Z0,R:N2,D:x0,V:P1,I:G1,H:B1,N:I2,U:W2,B:$2,F:z2},P9=Y5.litHtmlPolyfillSupport;P9?.(p2,G1),(Y5.litHtmlVersions??=[]).push("3.3.3");S0=(C,H,V)=>{let L=V?.renderBefore??H,M=L._$litPart$;if(M===void 0){let r=V?.renderBefore??null;L._$litPart$=M=new G1(H.insertBefore(n2(),r),r,void 0,V??{})}return M._$AI(C),M}});var V3,Q,B9,h0=v(()=>{a2();a2();e1();e1();V3=globalThis,Q=class extends d1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let V=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=S0(V,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return W}};Q._$litElement$=!0,Q.finalized=!0,V3.litElementHydrateSupport?.({LitElement:Q});B9=V3.litElementPolyfillSupport;B9?.({LitElement:Q});(V3.litElementVersions??=[]).push("4.2.2")});var f0=v(()=>{});var $=v(()=>{a2();e1();h0();f0()});var O0=v(()=>{});function F(C){return(H,V)=>typeof V=="object"?F9(C,H,V):((L,M,r)=>{let e=M.hasOwnProperty(r);return M.constructor.createProperty(r,L),e?Object.getOwnPropertyDescriptor(M,r):void 0})(C,H,V)}var T9,F9,L3=v(()=>{a2();T9={attribute:!0,type:String,converter:o2,reflect:!1,hasChanged:_2},F9=(C=T9,H,V)=>{let{kind:L,metadata:M}=V,r=globalThis.litPropertyMetadata.get(M);if(r===void 0&&globalThis.litPropertyMetadata.set(M,r=new Map),L==="setter"&&((C=Object.create(C)).wrapped=!0),r.set(V.name,C),L==="accessor"){let{name:e}=V;return{set(t){let i=H.get.call(this);H.set.call(this,t),this.requestUpdate(e,i,C,!0,t)},init(t){return t!==void 0&&this.C(e,void 0,C,t),t}}}if(L==="setter"){let{name:e}=V;return function(t){let i=this[e];H.call(this,t),this.requestUpdate(e,i,C,!0,t)}}throw Error("Unsupported decorator location: "+L)}});function M3(C){return F({...C,state:!0,attribute:!1})}var g0=v(()=>{L3();});var y0=v(()=>{});var Q1=v(()=>{});var w0=v(()=>{Q1();});var k0=v(()=>{Q1();});var b0=v(()=>{Q1();});var P0=v(()=>{Q1();});var B0=v(()=>{Q1();});var G2=v(()=>{O0();L3();g0();y0();w0();k0();b0();P0();B0()});var q1,J,q,h1=v(()=>{q1={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},J=C=>(...H)=>({_$litDirective$:C,values:H}),q=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,V,L){this._$Ct=H,this._$AM=V,this._$Ci=L}_$AS(H,V){return this.update(H,V)}update(H,V){return this.render(...V)}}});var R9,T0,R0,F0,K1,f1,E9,Q2,E0,q2,K2=v(()=>{e1();({I:R9}=c0),T0=C=>C,R0=C=>C.strings===void 0,F0=()=>document.createComment(""),K1=(C,H,V)=>{let L=C._$AA.parentNode,M=H===void 0?C._$AB:H._$AA;if(V===void 0){let r=L.insertBefore(F0(),M),e=L.insertBefore(F0(),M);V=new R9(r,e,C,C.options)}else{let r=V._$AB.nextSibling,e=V._$AM,t=e!==C;if(t){let i;V._$AQ?.(C),V._$AM=C,V._$AP!==void 0&&(i=C._$AU)!==e._$AU&&V._$AP(i)}if(r!==M||t){let i=V._$AA;for(;i!==r;){let o=T0(i).nextSibling;T0(L).insertBefore(i,M),i=o}}}return V},f1=(C,H,V=C)=>(C._$AI(H,V),C),E9={},Q2=(C,H=E9)=>C._$AH=H,E0=C=>C._$AH,q2=C=>{C._$AR(),C._$AA.remove()}});var _0,m1,D0=v(()=>{e1();h1();K2();_0=(C,H,V)=>{let L=new Map;for(let M=H;M<=V;M++)L.set(C[M],M);return L},m1=J(class extends q{constructor(C){if(super(C),C.type!==q1.CHILD)throw Error("repeat() can only be used in text expressions")}dt(C,H,V){let L;V===void 0?V=H:H!==void 0&&(L=H);let M=[],r=[],e=0;for(let t of C)M[e]=L?L(t,e):e,r[e]=V(t,e),e++;return{values:r,keys:M}}render(C,H,V){return this.dt(C,H,V).values}update(C,[H,V,L]){let M=E0(C),{values:r,keys:e}=this.dt(H,V,L);if(!Array.isArray(M))return this.ut=e,r;let t=this.ut??=[],i=[],o,a,A=0,p=M.length-1,d=0,l=r.length-1;for(;A<=p&&d<=l;)if(M[A]===null)A++;else if(M[p]===null)p--;else if(t[A]===e[d])i[d]=f1(M[A],r[d]),A++,d++;else if(t[p]===e[l])i[l]=f1(M[p],r[l]),p--,l--;else if(t[A]===e[l])i[l]=f1(M[A],r[l]),K1(C,i[l+1],M[A]),A++,l--;else if(t[p]===e[d])i[d]=f1(M[p],r[d]),K1(C,M[A],M[p]),p--,d++;else if(o===void 0&&(o=_0(e,d,l),a=_0(t,A,p)),o.has(t[A]))if(o.has(t[p])){let h=a.get(e[d]),f=h!==void 0?M[h]:null;if(f===null){let x=K1(C,M[A]);f1(x,r[d]),i[d]=x}else i[d]=f1(f,r[d]),K1(C,M[A],f),M[h]=null;d++}else q2(M[p]),p--;else q2(M[A]),A++;for(;d<=l;){let h=K1(C,i[l+1]);f1(h,r[d]),i[d++]=h}for(;A<=p;){let h=M[A++];h!==null&&q2(h)}return this.ut=e,Q2(C,i),W}})});var X2=v(()=>{D0()});function j2(C){let H=new Map,V=new Set;for(let{id:L,name:M}of[...C].sort((r,e)=>r.name<e.name?-1:1)){V.size===Y2.length&&V.clear();let r=_9(M)%Y2.length;for(;V.has(r);)r=(r+1)%Y2.length;V.add(r),H.set(L,Y2[r]??"")}return H}function D9(C){let[H,...V]=C.match(/(?<=^|[\s_-])[\p{L}\p{N}]/gu)??[];return`${H??"?"}${V.at(-1)??""}`.toUpperCase()}var Y2,_9,J2,C5,r3=v(()=>{"use strict";$();Y2=["#1976d2","#d84315","#00897b","#8e44ad","#c2185b","#558b2f","#a86800","#455a9e"],_9=C=>Array.from(C).reduce((H,V)=>(H*31+V.charCodeAt(0))%9973,0);J2=({name:C,picture:H})=>S`<span class="avatar" aria-hidden="true"
    >${H?S`<img alt="" draggable="false" src=${H} />`:D9(C)}</span
  >`,C5=U`
  .avatar {
    display: grid;
    place-items: center;
    flex: none;
    box-sizing: border-box;
    width: var(--avatar-size, 34px);
    height: var(--avatar-size, 34px);
    overflow: hidden;
    border: 2px solid var(--card-background-color, #fff);
    border-radius: 50%;
    background: var(--person, var(--primary-color));
    box-shadow:
      0 0 0 2px var(--person, var(--primary-color)),
      0 2px 6px 1px rgb(0 0 0 / 35%);
    color: #fff;
    font-size: calc(var(--avatar-size, 34px) * 0.38);
    font-weight: 600;
    line-height: 1;
  }
  .avatar img {
    width: 100%;
    height: 100%;
    min-height: 0;
    object-fit: cover;
  }
`});function X1(C){return H=>{customElements.get(C)||customElements.define(C,H)}}var H5=v(()=>{"use strict"});function T1(C,H,V){C.dispatchEvent(new CustomEvent(H,{detail:V,bubbles:!0,composed:!0}))}function N0(C){let{message:H}=C??{};return H??"Home Assistant didn't answer. Check the connection."}var m2=v(()=>{"use strict"});var O1,$0=v(()=>{"use strict";$();G2();H5();m2();O1=class extends Q{constructor(){super(...arguments);this.floors=[];this.counts={};this.scrolledTo=null}render(){return this.floors.length<2?c:S`<div role="group" aria-label="Floor">
      ${this.floors.map(({id:V,name:L})=>S`<button
            aria-pressed=${V===this.value}
            @click=${()=>{T1(this,"floor-change",{id:V})}}
          >
            ${L}${this.counts[V]?S`<span>${this.counts[V]}</span>`:c}
          </button>`)}
    </div>`}updated(){let V=this.renderRoot.querySelector("[aria-pressed=true]");if(V===this.scrolledTo)return;this.scrolledTo=V;let L=V?.parentElement;L?.scrollTo((V?.offsetLeft??0)-L.offsetLeft-L.clientWidth/3,0)}};O1.styles=U`
    :host {
      display: block;
      min-width: 0;
    }
    div {
      display: flex;
      gap: 6px;
      overflow-x: auto;
      scrollbar-width: none;
    }
    button {
      display: flex;
      flex: none;
      align-items: center;
      gap: 6px;
      height: 36px;
      padding: 0 12px;
      border: 0;
      border-radius: 18px;
      outline-offset: -2px;
      background: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
      color: var(--primary-text-color);
      font: inherit;
      font-size: 13px;
      font-weight: 500;
      cursor: pointer;
    }
    button[aria-pressed="true"] {
      background: color-mix(in srgb, var(--primary-color) 18%, transparent);
      box-shadow: inset 0 0 0 1px var(--primary-color);
    }
    span {
      min-width: 18px;
      border-radius: 9px;
      background: var(--primary-color);
      color: var(--text-primary-color, #fff);
      font-size: 11px;
      line-height: 18px;
    }
  `,B([F({attribute:!1})],O1.prototype,"floors",2),B([F({attribute:!1})],O1.prototype,"value",2),B([F({attribute:!1})],O1.prototype,"counts",2),O1=B([X1("roomprint-floor-tabs")],O1)});var I0,W0,z0,U0,G0,Q0,q0,K0,V5=v(()=>{I0="M4.93,4.93C3.12,6.74 2,9.24 2,12C2,14.76 3.12,17.26 4.93,19.07L6.34,17.66C4.89,16.22 4,14.22 4,12C4,9.79 4.89,7.78 6.34,6.34L4.93,4.93M19.07,4.93L17.66,6.34C19.11,7.78 20,9.79 20,12C20,14.22 19.11,16.22 17.66,17.66L19.07,19.07C20.88,17.26 22,14.76 22,12C22,9.24 20.88,6.74 19.07,4.93M7.76,7.76C6.67,8.85 6,10.35 6,12C6,13.65 6.67,15.15 7.76,16.24L9.17,14.83C8.45,14.11 8,13.11 8,12C8,10.89 8.45,9.89 9.17,9.17L7.76,7.76M16.24,7.76L14.83,9.17C15.55,9.89 16,10.89 16,12C16,13.11 15.55,14.11 14.83,14.83L16.24,16.24C17.33,15.15 18,13.65 18,12C18,10.35 17.33,8.85 16.24,7.76M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10Z",W0="M20.84 22.73L12.1 14C12.06 14 12.03 14 12 14C10.9 14 10 13.11 10 12C10 11.97 10 11.94 10 11.9L8.4 10.29C8.15 10.81 8 11.38 8 12C8 13.11 8.45 14.11 9.17 14.83L7.76 16.24C6.67 15.15 6 13.65 6 12C6 10.83 6.34 9.74 6.93 8.82L5.5 7.37C4.55 8.67 4 10.27 4 12C4 14.22 4.89 16.22 6.34 17.66L4.93 19.07C3.12 17.26 2 14.76 2 12C2 9.72 2.77 7.63 4.06 5.95L1.11 3L2.39 1.73L22.11 21.46L20.84 22.73M15.93 12.73L17.53 14.33C17.83 13.61 18 12.83 18 12C18 10.35 17.33 8.85 16.24 7.76L14.83 9.17C15.55 9.89 16 10.89 16 12C16 12.25 15.97 12.5 15.93 12.73M19.03 15.83L20.5 17.28C21.44 15.75 22 13.94 22 12C22 9.24 20.88 6.74 19.07 4.93L17.66 6.34C19.11 7.78 20 9.79 20 12C20 13.39 19.65 14.7 19.03 15.83Z",z0="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",U0="M17 4H20C21.1 4 22 4.9 22 6V8H20V6H17V4M4 8V6H7V4H4C2.9 4 2 4.9 2 6V8H4M20 16V18H17V20H20C21.1 20 22 19.1 22 18V16H20M7 18H4V16H2V18C2 19.1 2.9 20 4 20H7V18M16 10V14H8V10H16M18 8H6V16H18V8Z",G0="M19,13H5V11H19V13Z",Q0="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z",q0="M15 6H22V9H18V13H14V17H10V21H3V18H7V14H11V10H15V6M4.83 8.34L10.34 2.83L12.17 4.66L6.66 10.17L8.5 12H3V6.5L4.83 8.34Z",K0="M15 6H22V9H18V13H14V17H10V21H3V18H7V14H11V10H15V6M10.17 6.66L4.66 12.17L2.83 10.34L8.34 4.83L6.5 3H12V8.5L10.17 6.66Z"});var F1,X0=v(()=>{e1();h1();F1=J(class extends q{constructor(C){if(super(C),C.type!==q1.ATTRIBUTE||C.name!=="class"||C.strings?.length>2)throw Error("`classMap()` can only be used in the `class` attribute and must be the only part in the attribute.")}render(C){return" "+Object.keys(C).filter(H=>C[H]).join(" ")+" "}update(C,[H]){if(this.st===void 0){this.st=new Set,C.strings!==void 0&&(this.nt=new Set(C.strings.join(" ").split(/\s/).filter(L=>L!=="")));for(let L in H)H[L]&&!this.nt?.has(L)&&this.st.add(L);return this.render(H)}let V=C.element.classList;for(let L of this.st)L in H||(V.remove(L),this.st.delete(L));for(let L in H){let M=!!H[L];M===this.st.has(L)||this.nt?.has(L)||(M?(V.add(L),this.st.add(L)):(V.remove(L),this.st.delete(L)))}return W}})});var e3=v(()=>{X0()});var Y0,j0=v(()=>{e1();h1();K2();Y0=J(class extends q{constructor(){super(...arguments),this.key=c}render(C,H){return this.key=C,H}update(C,[H,V]){return H!==this.key&&(Q2(C),this.key=H),V}})});var J0=v(()=>{j0()});function N9(C){this._$AN!==void 0?(L5(this),this._$AM=C,C7(this)):this._$AM=C}function $9(C,H=!1,V=0){let L=this._$AH,M=this._$AN;if(M!==void 0&&M.size!==0)if(H)if(Array.isArray(L))for(let r=V;r<L.length;r++)l2(L[r],!1),L5(L[r]);else L!=null&&(l2(L,!1),L5(L));else l2(this,C)}var l2,L5,C7,I9,M5,H7=v(()=>{K2();h1();h1();l2=(C,H)=>{let V=C._$AN;if(V===void 0)return!1;for(let L of V)L._$AO?.(H,!1),l2(L,H);return!0},L5=C=>{let H,V;do{if((H=C._$AM)===void 0)break;V=H._$AN,V.delete(C),C=H}while(V?.size===0)},C7=C=>{for(let H;H=C._$AM;C=H){let V=H._$AN;if(V===void 0)H._$AN=V=new Set;else if(V.has(C))break;V.add(C),I9(H)}};I9=C=>{C.type==q1.CHILD&&(C._$AP??=$9,C._$AQ??=N9)},M5=class extends q{constructor(){super(...arguments),this._$AN=void 0}_$AT(H,V,L){super._$AT(H,V,L),C7(this),this.isConnected=H._$AU}_$AO(H,V=!0){H!==this.isConnected&&(this.isConnected=H,H?this.reconnected?.():this.disconnected?.()),V&&(l2(this,H),L5(this))}setValue(H){if(R0(this._$Ct))this._$Ct._$AI(H,this);else{let V=[...this._$Ct._$AH];V[this._$Ci]=H,this._$Ct._$AI(V,this,0)}}disconnected(){}reconnected(){}}});var t3,V7,L7=v(()=>{e1();H7();h1();t3=new WeakMap,V7=J(class extends M5{render(C){return c}update(C,[H]){let V=H!==this.G;return V&&this.rt(void 0),(V||this.lt!==this.ct)&&(this.G=H,this.ht=C.options?.host,this.rt(this.ct=C.element)),c}rt(C){if(this.G!==void 0)if(this.isConnected||(C=void 0),typeof this.G=="function"){let H=this.ht??globalThis,V=t3.get(H);V===void 0&&(V=new WeakMap,t3.set(H,V)),V.get(this.G)!==void 0&&this.G.call(this.ht,void 0),V.set(this.G,C),C!==void 0&&this.G.call(this.ht,C)}else this.G.value=C}get lt(){return typeof this.G=="function"?t3.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}})});var M7=v(()=>{L7()});function R1(C){return S`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${C} /></svg>`}var r5=v(()=>{"use strict";$()});var v2,r7=v(()=>{v2=class{constructor(H=[],V=(L,M)=>L<M?-1:L>M?1:0){if(this.data=H,this.length=this.data.length,this.compare=V,this.length>0)for(let L=(this.length>>1)-1;L>=0;L--)this._down(L)}push(H){this.data.push(H),this._up(this.length++)}pop(){if(this.length===0)return;let H=this.data[0],V=this.data.pop();return--this.length>0&&(this.data[0]=V,this._down(0)),H}peek(){return this.data[0]}_up(H){let{data:V,compare:L}=this,M=V[H];for(;H>0;){let r=H-1>>1,e=V[r];if(L(M,e)>=0)break;V[H]=e,H=r}V[H]=M}_down(H){let{data:V,compare:L}=this,M=this.length>>1,r=V[H];for(;H<M;){let e=(H<<1)+1,t=e+1;if(t<this.length&&L(V[t],V[e])<0&&(e=t),L(V[e],r)>=0)break;V[H]=V[e],H=e}V[H]=r}}});function i3(C,H=1,V=!1){let L=1/0,M=1/0,r=-1/0,e=-1/0;for(let[u,b]of C[0])u<L&&(L=u),b<M&&(M=b),u>r&&(r=u),b>e&&(e=b);let t=r-L,i=e-M,o=Math.max(H,Math.min(t,i));if(o===H){let u=[L,M];return u.distance=0,u}let a=0;for(let u of C)a+=u.length;let A=new Float64Array(a*2),p=[],d=0;for(let u of C){for(let b=0;b<u.length;b++)A[d++]=u[b][0],A[d++]=u[b][1];p.push(d)}let l=z9(A,p),h=new v2([],(u,b)=>b.max-u.max),f=U9(A,p,l),x=new e5(L+t/2,M+i/2,0,A,p,l,-1/0,null);x.d>f.d&&(f=x);let k=2;function P(u,b,I,K){let a1=f.d-Math.max(0,I*Math.SQRT2-H),M1=new e5(u,b,I,A,p,l,a1,K);k++,M1.max>f.d+H&&h.push(M1),M1.d>f.d&&(f=M1,V&&console.log(`found best ${Math.round(1e4*M1.d)/1e4} after ${k} probes`))}let g=o/2;for(let u=L;u<r;u+=o)for(let b=M;b<e;b+=o)P(u+g,b+g,g,null);for(;h.length;){let u=h.pop();if(u.max-f.d<=H)break;g=u.h/2,P(u.x-g,u.y-g,g,u),P(u.x+g,u.y-g,g,u),P(u.x-g,u.y+g,g,u),P(u.x+g,u.y+g,g,u)}V&&console.log(`num probes: ${k}
best distance: ${f.d}`);let _=[f.x,f.y];return _.distance=f.d,_}function e5(C,H,V,L,M,r,e,t){this.x=C,this.y=H,this.h=V,this.nsx1=0,this.nsy1=0,this.nsx2=0,this.nsy2=0,this.d=W9(this,L,M,r,e,t),this.max=this.d+V*Math.SQRT2}function W9(C,H,V,L,M,r){let e=C.x,t=C.y,i=!1,o=1/0,a=M>0?M*M:-1;if(r!==null&&(C.nsx1=r.nsx1,C.nsy1=r.nsy1,C.nsx2=r.nsx2,C.nsy2=r.nsy2,o=e7(e,t,r.nsx1,r.nsy1,r.nsx2,r.nsy2),o<=a))return M;let A=t7*2,p=V.length,d=0,l=0;for(let h=0;h<p;h++){let f=V[h],x=H[f-2],k=H[f-1];for(let P=l;P<f;P+=A,d+=4){let g=P+A;g>f&&(g=f);let _=L[d],u=L[d+1],b=L[d+2],I=L[d+3],K=e<_?_-e:e>b?e-b:0,a1=t<u?u-t:t>I?t-I:0,M1=K*K+a1*a1>=o,T2=t<u||t>=I||e>b;if(M1&&T2){x=H[g-2],k=H[g-1];continue}for(let U1=P;U1<g;U1+=2){let n=H[U1],s=H[U1+1];if(!T2&&s>t!=k>t&&e<(x-n)*(t-s)/(k-s)+n&&(i=!i),!M1){let m=e7(e,t,n,s,x,k);if(m<o&&(o=m,C.nsx1=n,C.nsy1=s,C.nsx2=x,C.nsy2=k,o<=a))return M}x=n,k=s}}l=f}return o===0?0:(i?1:-1)*Math.sqrt(o)}function z9(C,H){let V=t7*2,L=0,M=0;for(let t=0;t<H.length;t++)L+=Math.ceil((H[t]-M)/V),M=H[t];let r=new Float64Array(L*4),e=0;M=0;for(let t=0;t<H.length;t++){let i=H[t];for(let o=M;o<i;o+=V,e+=4){let a=o+V<i?o+V:i,A=o===M?i-2:o-2,p=C[A],d=C[A+1],l=p,h=d;for(let f=o;f<a;f+=2){let x=C[f],k=C[f+1];x<p?p=x:x>l&&(l=x),k<d?d=k:k>h&&(h=k)}r[e]=p,r[e+1]=d,r[e+2]=l,r[e+3]=h}M=i}return r}function U9(C,H,V){let L=0,M=0,r=0,e=H[0];for(let i=0,o=e-2;i<e;o=i,i+=2){let a=C[i],A=C[i+1],p=C[o],d=C[o+1],l=a*d-p*A;M+=(a+p)*l,r+=(A+d)*l,L+=l*3}let t=new e5(M/L,r/L,0,C,H,V,-1/0,null);return L===0||t.d<0?new e5(C[0],C[1],0,C,H,V,-1/0,null):t}function e7(C,H,V,L,M,r){let e=M-V,t=r-L;if(e!==0||t!==0){let i=((C-V)*e+(H-L)*t)/(e*e+t*t);i>1?(V=M,L=r):i>0&&(V+=e*i,L+=t*i)}return e=C-V,t=H-L,e*e+t*t}var t7,i7=v(()=>{r7();t7=32});function Q9([C,H],V){let L=V*Math.PI/180;return[C*Math.cos(L)-H*Math.sin(L),C*Math.sin(L)+H*Math.cos(L)]}function a3([C,H],V){let[L,M]=o3(H,C),[r,e]=o3(V,C);return Math.min(1,Math.max(0,(r*L+e*M)/(L*L+M*M||1)))}function n3(C,[H,V]){return A3(C).filter(([[M,r],[e,t]])=>r>V!=t>V&&H<M+(V-r)*(e-M)/(t-r)).length%2===1}function d3(C){if(C.length)return C.reduce(([H,V,L,M],[r,e])=>[Math.min(H,r),Math.min(V,e),Math.max(L,r),Math.max(M,e)],[1/0,1/0,-1/0,-1/0])}function A7([C,H,V,L],M){let r=Math.max(0,M-(V-C))/2;return[C-r,H,V+r,L]}function Y9(C){let[H,V]=[C.width_m/2,C.height_m/2];return X9([-H,-V,H,V]).map(L=>l1(C1(C),Q9(L,C.rotation_deg)))}function d7(C){let H=new WeakMap;return V=>(H.has(V)||H.set(V,C(V)),H.get(V))}function j9(C,H){let V=H.filter(({from:r,to:e})=>K9(C,x2([r,e],.5))<G9).map(({from:r,to:e})=>[a3(C,r),a3(C,e)].sort((t,i)=>t-i)).sort(([r=0],[e=0])=>r-e),L=[],M=0;for(let[r=0,e=0]of[...V,[1,1]])r>M&&L.push([x2(C,M),x2(C,r)]),M=Math.max(M,e);return L}var G9,C1,l1,o3,t5,x2,q9,K9,A3,o7,a7,X9,n7,i5,p7,g1=v(()=>{"use strict";i7();G9=.35,C1=({x:C,y:H})=>[C,H],l1=(C,H)=>[C[0]+H[0],C[1]+H[1]],o3=(C,H)=>[C[0]-H[0],C[1]-H[1]],t5=(C,H)=>Math.hypot(...o3(C,H)),x2=([C,H],V)=>[C[0]+(H[0]-C[0])*V,C[1]+(H[1]-C[1])*V];q9=(C,H)=>x2(C,a3(C,H)),K9=(C,H)=>t5(H,q9(C,H)),A3=C=>C.map((H,V)=>[H,C[(V+1)%C.length]??H]);o7=C=>C.rooms.map(H=>H.polygon),a7=(C,H)=>C.rooms.find(V=>V.area_id&&n3(V.polygon,H));X9=([C,H,V,L])=>[[C,H],[V,H],[V,L],[C,L]];n7=C=>d3([...C.rooms.flatMap(H=>H.polygon),...Object.values(C.nodes).map(C1),...C.image?Y9(C.image):[]]);i5=d7(C=>{let[H=0,V=0]=i3([C],.05),L=A3(C).filter(([e,t])=>e[1]>V!=t[1]>V).map(([e,t])=>x2([e,t],(V-e[1])/(t[1]-e[1]))[0]),M=Math.max(...L.filter(e=>e<=H)),r=Math.min(...L.filter(e=>e>H));return Number.isFinite(r-M)?{point:[(M+r)/2,V],width_m:r-M}:{point:[H,V],width_m:0}}),p7=d7(C=>C.rooms.flatMap(H=>A3(H.polygon)).flatMap(H=>j9(H,C.doors)))});function m7({key:C,shiftKey:H}){let V=H?C6:J9,L=H6[C];return L&&[L[0]*V,L[1]*V]}function l7(C,H){let V=m7(H);if(H.ctrlKey||H.metaKey)return!1;if(V)C.panBy([V[0]*5,V[1]*5]);else if(H.key==="+"||H.key==="=")C.zoomBy(o5);else if(H.key==="-")C.zoomBy(1/o5);else return!1;return!0}function v7(C,H){let V=(L,M,r)=>S`<button aria-label=${L} title=${L} @click=${r}>${R1(M)}</button>`;return S`<div class="zoom">
    ${V("Zoom in",Q0,()=>{C.zoomBy(o5)})}
    ${V("Zoom out",G0,()=>{C.zoomBy(1/o5)})}
    ${V("Show the whole floor",U0,H)}
  </div>`}var o5,J9,C6,H6,a5,x7=v(()=>{"use strict";V5();$();r5();g1();o5=1.4,J9=.1,C6=1,H6={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,1],ArrowDown:[0,-1]};a5=class{constructor(H,V){this.view=H;this.tap=V}press(H){let V=m7(H),L=H.key==="Enter"||H.key===" ";return!V&&!L?!1:(this.at&&L&&this.tap(this.at),this.at=l1(this.at??this.view.centre,V??[0,0]),this.view.reveal(this.at),!0)}render(){return this.at?S`<div class="at crosshair" style=${this.view.place(this.at)}></div>`:c}}});var V6,s7,u7=v(()=>{e1();h1();V6={},s7=J(class extends q{constructor(){super(...arguments),this.ot=V6}render(C,H){return H()}update(C,[H,V]){if(Array.isArray(H)){if(Array.isArray(this.ot)&&this.ot.length===H.length&&H.every((L,M)=>L===this.ot[M]))return W}else if(this.ot===H)return W;return this.ot=Array.isArray(H)?Array.from(H):H,this.render(H,V)}})});var Z7=v(()=>{u7()});function L6(){let C=document.createElement("canvas").getContext("2d");if(!C)return new Uint8ClampedArray;let H=C.createLinearGradient(0,0,A5,0);return p3.forEach((V,L)=>{H.addColorStop(L/(p3.length-1),V)}),C.fillStyle=H,C.fillRect(0,0,A5,1),C.getImageData(0,0,A5,1).data}function c7(C,H){let V=C&&d3(C.cells.map(([P,g])=>[P,g])),L=document.createElement("canvas"),M=L.getContext("2d");if(!V||!M)return c;let{cells:r,cell_m:e,min:t,max:i}=C,o=P=>Math.round(P/e)+1,[a,A,p,d]=V,l=L.width=o(p-a)+2,h=L.height=o(d-A)+2,f=M.createImageData(l,h),x=L6(),k=H?[-l-1,-l+1,l-1,l+1,-l,l,-1,1]:[];for(let P of[...k,0])for(let[g,_,u]of r){let b=Math.min(1,Math.max(0,(u-t)/(i-t||1))),I=4*Math.round(b*(A5-1)),K=o(_-A)*l+o(g-a)+P;f.data.set(x.subarray(I,I+4),4*K)}return M.putImageData(f,0,0),j`<image class="heat" href=${L.toDataURL()} preserveAspectRatio="none"
    clip-path=${H?`url(#${H})`:c}
    x=${a-1.5*e} y=${A-1.5*e}
    width=${l*e} height=${h*e} />`}function S7({min:C,max:H,unit:V=""}){let L=M=>`${M.toLocaleString(void 0,{maximumFractionDigits:1})} ${V}`;return S`<div class="legend">
    ${L(C)}<i style="background:linear-gradient(90deg,${p3.join()})"></i>${L(H)}
  </div>`}var p3,A5,m3=v(()=>{"use strict";$();g1();p3=["#440154","#3b528b","#21918c","#5ec962","#fde725"],A5=64});var M6,Y1,l3=v(()=>{"use strict";m2();M6=3e3,Y1=class{constructor(H,V,L){this.host=H;this.message=V;this.onEvent=L;this.open=()=>{let{connection:H,key:V}=this;if(!H?.connected||!V||this.pending)return;let L=r=>{this.pending===M&&(this.error=void 0,this.value={...this.value,...r},this.onEvent?.(this.value),this.host.requestUpdate())},M=H.subscribeMessage(L,JSON.parse(V),{resubscribe:!1}).catch(r=>{this.pending===M&&this.fail(r)});this.pending=M};this.drop=()=>{clearTimeout(this.timer),this.pending=void 0};H.addController(this)}hostConnected(){this.host.requestUpdate()}hostUpdate(){let H=this.host.isConnected?this.message():void 0,V=H&&this.host.hass?.connection,L=H&&JSON.stringify(H);if(L!==this.key)this.value=this.error=void 0;else if(V===this.connection)return;this.close(),this.key=L,this.connection=V,V?.addEventListener("disconnected",this.drop),V?.addEventListener("ready",this.open),this.open()}hostDisconnected(){this.close()}fail(H){this.drop(),this.error=H.code==="unknown_command"?"Roomprint isn't running.":N0(H),this.timer=setTimeout(this.open,M6),this.host.requestUpdate()}close(){this.connection?.removeEventListener("disconnected",this.drop),this.connection?.removeEventListener("ready",this.open),this.pending?.then(H=>H?.()).catch(()=>{}),this.drop(),this.connection=void 0}}});function s2(C,H){let V=v3(C,H);return V.image||V.rooms.length?n7(V):(C?.floors[H]&&C.bounds)??void 0}function j1(C,H,V){return Object.entries(H?.floors??{}).find(([,M])=>M.rooms.some(r=>r.area_id===V))?.[0]??C.areas[V]?.floor_id??""}function d5(C,H,V){return V.area_id?j1(C,H,V.area_id):V.floor_id??(typeof V.x=="number"?"":void 0)}function s3(C,H){let V=Object.values(C.floors).sort((M,r)=>(M.level??0)-(r.level??0)).map(({floor_id:M,name:r})=>({id:M,name:r})),L=Object.keys(C.areas).some(M=>j1(C,H,M)==="");return V.length?L||x3(H,"")?[...V,{id:"",name:"No floor"}]:V:[{id:"",name:"Home"}]}var r6,n5,v3,x3,p5,m5=v(()=>{"use strict";l3();g1();r6={elevation_m:null,offset:[0,0],image:null,rooms:[],doors:[],nodes:{},spots:[],sockets:[]},n5=class{constructor(H){let V={type:"roomprint/plan/subscribe"};this.subscription=new Y1(H,()=>V)}get state(){return this.subscription.value}get value(){return this.state?.plan}},v3=(C,H)=>C?.floors[H]??r6;x3=(C,H)=>s2(C,H)!==void 0;p5=(C,H)=>C.floors[H]?.name??"No floor"});function O7(C,H){let V=o7(C).map(u3),L=V.length?"rooms":void 0;return j`
    <clipPath id="rooms">${H&&V.map(M=>j`<path d=${M} />`)}</clipPath>
    ${s7([H?.cells,H?.min,H?.max,L],()=>c7(H,L))}
    ${C.spots.map(({x:M,y:r,radius_m:e})=>j`<circle class="spot" cx=${M} cy=${r} r=${e} />`)}
    <path class="doors" d=${f7(C.doors.map(({from:M,to:r})=>[M,r]))} />
    <path class="walls" d=${f7(p7(C))} />`}function g7(C,H,V,{points:L,radius_px:M}){let{point:r,width_m:e}=i5(H.polygon),t=e*C.scale-6;if(t<e6)return c;let i=(M+Math.min(t,V.length*i6)/2)/C.scale,o=(M+h7/2)/C.scale,a=([p,d])=>n3(H.polygon,[p,d+Math.sign(d-r[1])*h7/C.scale])&&L.every(l=>Math.abs(l[0]-p)>i||Math.abs(l[1]-d)>o),A=o6.map(p=>l1(r,[0,p*o])).find(a)??r;return S`<div class="at room-label" style="${C.place(A)};width:${t}px">${V}</div>`}function b7(C,{here:H,there:V}){let L=({floor_id:M})=>C.floors[M]?.level??0;return R1(L(V)<L(H)?q0:K0)}var e6,t6,i6,h7,o6,J1,u3,f7,y7,w7,k7,P7,Z3=v(()=>{"use strict";V5();$();Z7();r5();g1();m3();m5();e6=30,t6=20,i6=7,h7=16,o6=[0,.5,-.5,1,-1,1.5,-1.5],J1=C=>C.length?`M${C.join("L")}`:"",u3=C=>`${J1(C)}Z`,f7=C=>C.map(J1).join("");y7=(C,H)=>H.spots.filter(V=>V.radius_m*C.scale>=t6).map(V=>S`<div class="at spot-label" style=${C.place(C1(V))}>${V.name}</div>`),w7=(C,H)=>(C?.stairs??[]).flatMap(({from:V,to:L},M)=>[{index:M,end:"from",here:V,there:L},{index:M,end:"to",here:L,there:V}]).filter(({here:V})=>V.floor_id===H),k7=(C,{there:H})=>`Stairs to ${p5(C,H.floor_id)}`;P7=C=>S`${R1(C.online?I0:W0)}${C.label?S`<span class="caption">${C.label}</span>`:c}`});async function a6(C,H){let V=await C.fetchWithAuth(`/api/roomprint/plan/image/${H}`);if(!V.ok)throw new Error(V.statusText);let L=H.endsWith(".svg")?await A6(await V.blob()):URL.createObjectURL(await V.blob()),M=new Image;return M.src=L,await M.decode(),{url:L,paper:n6(M)}}function A6(C){return new Promise(H=>{let V=new FileReader;V.onloadend=()=>{H(V.result)},V.readAsDataURL(C)})}function n6(C){let H=document.createElement("canvas").getContext("2d");if(!H)return!1;H.drawImage(C,0,0,u2,u2);let{data:V}=H.getImageData(0,0,u2,u2),[L,M]=[0,0];for(let r=0;r<V.length;r+=4){let[,e=0,,t=0]=V.subarray(r,r+4);L+=t/255,M+=t/255*(e/255)}return L>.5*u2**2?M>.7*L:M<.5*L}var u2,l5,v5,B7=v(()=>{"use strict";$();g1();u2=32,l5=new Map;v5=class{constructor(H,V){this.host=H;this.view=V}render(H,V){if(V?.id!==this.id&&this.show(H,V?.id),!V||!this.loaded)return c;let{scale:L}=this.view,M=`width:${V.width_m*L}px;height:${V.height_m*L}px`,r=`rotate:${-V.rotation_deg}deg`;return S`<img
      class="picture ${this.loaded.paper&&H.themes.darkMode?"inverted":""}"
      alt=""
      draggable="false"
      src=${this.loaded.url}
      style="${M};${r};${this.view.place(C1(V))}"
    />`}async show(H,V){if(this.id=V,this.loaded=void 0,!!V){l5.has(V)||l5.set(V,a6(H,V));try{let L=await l5.get(V);this.id===V&&(this.loaded=L),this.host.requestUpdate()}catch{l5.delete(V)}}}}});var T7,F7=v(()=>{"use strict";$();T7=U`
  .zoomable {
    touch-action: pan-x pan-y;
    cursor: grab;
  }
  .zoomable.moved {
    touch-action: none;
  }
  .picking {
    cursor: crosshair;
  }
  .moving {
    pointer-events: none;
    will-change: transform;
  }
  /* Fixes arrive once a second, so a glide of that length never pauses. */
  .stage .person,
  .halo {
    transition:
      translate 1s linear,
      scale 1s linear;
    will-change: translate;
  }
  .room-label {
    transition: translate 0.6s;
    will-change: translate;
  }
  .stage.jumping :is(.person, .halo, .room-label) {
    transition: none;
  }
  .person {
    border-radius: 50%;
  }
  .person .avatar {
    transition: scale 0.2s;
  }
  .person.unsure .avatar {
    opacity: 0.7;
  }
  .person:is(.selected, :hover, :focus-visible) {
    z-index: 1;
  }
  .person.selected .avatar {
    scale: 1.2;
  }
  .person:not(.selected, :hover, :focus-visible) .caption {
    display: none;
  }
  .person .caption {
    top: calc(100% + 8px);
  }
  .halo {
    width: 100px;
    height: 100px;
    border-radius: 50%;
    background: radial-gradient(closest-side, var(--person) 55%, transparent);
    opacity: 0.2;
    transform-origin: 0 0;
    pointer-events: none;
  }
  .trail,
  .route {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .trail {
    stroke: color-mix(in srgb, var(--person) 80%, var(--ink));
    stroke-width: 4.5px;
    stroke-dasharray: 0 9;
  }
  .route {
    stroke: var(--primary-color);
    stroke-width: 3px;
    stroke-dasharray: 6 7;
  }
  .pin {
    border: 2px solid var(--primary-color);
    background: var(--paper);
    color: var(--primary-color);
    font-size: 11px;
    font-weight: 600;
  }
  .pin.done {
    border-color: var(--paper);
    background: var(--success-color, #43a047);
    color: #fff;
  }
  .pin.active {
    border-color: var(--paper);
    background: var(--primary-color);
    color: var(--text-primary-color, #fff);
    animation: pulse 1.6s ease-out infinite;
  }
  @keyframes pulse {
    from {
      box-shadow: 0 0 0 0 var(--primary-color);
    }
    to {
      box-shadow: 0 0 0 16px transparent;
    }
  }
  .empty {
    padding: 24px 16px;
    color: var(--secondary-text-color);
    text-align: center;
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      transition: none !important;
      animation: none !important;
    }
  }
`});function D7(C,H,V,L){let M=C.flatMap(r=>{let e=H.rooms.find(({area_id:i})=>i&&i===r.area_id);if(r.area_id&&!e&&H.rooms.length)return[];let t=_7(r)??(e&&l1(i5(e.polygon).point,[0,-d6/V]));return t?[{person:r,point:t,shown:t}]:[]});for(let r=0;r<4;r++)l6(M,L/V);return M}function l6(C,H){C.forEach((V,L)=>{for(let M of C.slice(L+1)){let r=t5(V.shown,M.shown);if(r>=H)continue;let e=r?Math.atan2(M.shown[1]-V.shown[1],M.shown[0]-V.shown[0]):L,[t,i]=[Math.cos(e),Math.sin(e)],o=(H-r)/2;V.shown=l1(V.shown,[-t*o,-i*o]),M.shown=l1(M.shown,[t*o,i*o])}})}var d6,R7,E7,p6,m6,_7,x5,N7=v(()=>{"use strict";$();Z3();g1();d6=26,R7=1e3,E7=12e3,p6=.25,m6=4,_7=({x:C,y:H})=>typeof C=="number"&&typeof H=="number"?[C,H]:void 0;x5=class{constructor(H){this.host=H;this.steps=new Map;this.now=0}clear(){this.steps.clear()}record(H){let V=this.steps,L=this.now=performance.now();this.steps=new Map;for(let M of H){let r=_7(M);if(!r)continue;let e=V.get(M.id)??[],t=e.filter(a=>a===e.at(-1)||L-a.time<E7),i=t.at(-1),o=i?t5(i.point,r):1/0;o>m6&&(t.length=0),o>p6&&t.push({point:r,time:L}),this.steps.set(M.id,t)}this.keepFading(H)}render(H){return[...this.steps].map(([V,L])=>{let M=L.slice(1).map(({point:r,time:e},t)=>{let i=this.now-e,o=i<R7/2?0:Math.max(0,1-i/E7);return j`<path d=${J1([L[t]?.point??r,r])}
          stroke-opacity=${o.toFixed(2)} />`});return j`<g class="trail" style="--person:${H.get(V)}">${M}</g>`})}keepFading(H){clearTimeout(this.timer),[...this.steps.values()].some(V=>V.length>1)&&(this.timer=setTimeout(()=>{this.record(H),this.host.requestUpdate()},1.5*R7))}}});var $7,I7=v(()=>{"use strict";$();$7=U`
  :host {
    --paper: var(--card-background-color, #fff);
    --ink: var(--primary-text-color, #212121);
    --room: color-mix(in srgb, var(--ink) 5%, var(--paper));
    --room-occupied: color-mix(in srgb, var(--primary-color) 15%, var(--paper));
    --wall: color-mix(in srgb, var(--ink) 58%, var(--paper));
    display: flex;
    flex-direction: column;
    min-height: 0;
    color: var(--ink);
    -webkit-tap-highlight-color: transparent;
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  :focus-visible {
    outline: 2px solid var(--primary-color);
    outline-offset: 3px;
  }
  .stage-frame {
    position: relative;
    flex: 1 1 auto;
    width: 100%;
    min-height: 0;
    border-radius: inherit;
  }
  .stage {
    position: absolute;
    inset: 0;
    overflow: hidden;
    overflow: clip;
    contain: strict;
    border-radius: inherit;
    outline-offset: -2px;
    direction: ltr;
    user-select: none;
    -webkit-user-select: none;
  }
  .sheet {
    will-change: translate;
  }
  .sheet,
  .sheet > svg {
    position: absolute;
    inset: 0;
    overflow: visible;
    width: 100%;
    height: 100%;
  }
  .sheet > svg * {
    vector-effect: non-scaling-stroke;
  }
  .at,
  .picture {
    position: absolute;
    top: 0;
    left: 0;
    box-sizing: border-box;
    transform: translate(-50%, -50%);
  }
  .picture {
    transform-origin: 0 0;
    pointer-events: none;
  }
  .picture.inverted {
    filter: invert(0.89) hue-rotate(180deg);
  }
  .room {
    fill: var(--room);
  }
  .room.occupied {
    fill: var(--room-occupied);
  }
  .pictured {
    --room: transparent;
    --room-occupied: color-mix(in srgb, var(--primary-color) 18%, transparent);
  }
  .walls,
  .doors,
  .spot,
  .heat {
    fill: none;
    pointer-events: none;
  }
  .walls {
    stroke: var(--wall);
    stroke-width: var(--wall-width, 3px);
    stroke-linecap: round;
  }
  .pictured .walls {
    stroke-opacity: 0.35;
    stroke-width: 1.5px;
  }
  .heated {
    --wall: var(--ink);
  }
  .doors {
    stroke: var(--wall);
    stroke-opacity: 0.5;
    stroke-dasharray: 2 3;
  }
  .spot {
    fill: color-mix(in srgb, var(--ink) 5%, transparent);
    stroke: color-mix(in srgb, var(--ink) 22%, transparent);
    stroke-dasharray: 3 3;
  }
  .heat {
    opacity: 0.7;
  }
  .room-label,
  .spot-label {
    color: color-mix(in srgb, var(--ink) 75%, var(--paper));
    font-size: var(--label-size, 12px);
    font-weight: 500;
    line-height: 1.2;
    text-align: center;
    pointer-events: none;
  }
  .room-label {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  :is(.pictured, .heated) .room-label {
    color: var(--ink);
    text-shadow:
      0 0 2px var(--paper),
      0 0 4px var(--paper),
      0 0 6px var(--paper);
  }
  .spot-label {
    color: var(--secondary-text-color);
    font-size: 10px;
    font-weight: 400;
  }
  .mark {
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    border-radius: 50%;
  }
  .mark > svg {
    width: 16px;
    height: 16px;
    fill: currentcolor;
  }
  /* A finger needs more to aim at than the eye does. */
  button.mark::before {
    content: "";
    position: absolute;
    inset: -8px;
  }
  .mark:disabled {
    pointer-events: none;
  }
  .stairs {
    color: var(--wall);
  }
  .stairs > svg {
    width: 20px;
    height: 20px;
  }
  .node {
    background: var(--paper);
    box-shadow:
      0 0 0 1px color-mix(in srgb, currentcolor 50%, transparent),
      0 1px 3px rgb(0 0 0 / 25%);
    color: var(--primary-color);
  }
  .node.offline {
    color: var(--error-color, #db4437);
  }
  .node.selected {
    background: var(--primary-color);
    color: var(--text-primary-color, #fff);
  }
  .caption {
    position: absolute;
    top: calc(100% + 4px);
    left: 50%;
    max-width: 140px;
    padding: 1px 6px;
    overflow: hidden;
    border-radius: 8px;
    background: var(--paper);
    box-shadow: 0 1px 3px rgb(0 0 0 / 30%);
    color: var(--ink);
    font-size: 11px;
    font-weight: 500;
    line-height: 15px;
    text-overflow: ellipsis;
    white-space: nowrap;
    translate: -50%;
    pointer-events: none;
  }
  .crosshair {
    width: 29px;
    height: 29px;
    background:
      linear-gradient(var(--primary-color) 0 0) center / 1px 100% no-repeat,
      linear-gradient(var(--primary-color) 0 0) center / 100% 1px no-repeat;
    border: 2px solid var(--primary-color);
    border-radius: 50%;
    pointer-events: none;
  }
  .zoom,
  .legend {
    position: absolute;
    bottom: 8px;
    display: flex;
    align-items: center;
    border-radius: 18px;
    background: var(--paper);
    box-shadow:
      0 0 0 1px var(--divider-color),
      0 1px 4px rgb(0 0 0 / 15%);
    color: var(--secondary-text-color);
  }
  .zoom {
    right: 8px;
  }
  .zoom button {
    display: grid;
    place-items: center;
    width: 36px;
    height: 36px;
    border-radius: 50%;
  }
  .zoom svg {
    width: 20px;
    height: 20px;
    fill: currentcolor;
  }
  .legend {
    left: 8px;
    gap: 6px;
    padding: 4px 10px;
    font-size: 11px;
    direction: ltr;
    pointer-events: none;
  }
  .legend i {
    width: 56px;
    height: 8px;
    border-radius: 4px;
  }
`});function z7(C,H){return S`<div class="tiles">${m1(C,L=>L.area_id,({name:L,icon:M,people:r})=>S`<div class="tile ${F1({occupied:r.length})}">
      <div class="tile-name"><ha-icon .icon=${M??"mdi:texture-box"}></ha-icon>${L}</div>
      <div class="tile-people">${m1(r,({id:e})=>e,H)}</div>
    </div>`)}</div>`}var v6,W7,U7,G7=v(()=>{"use strict";$();e3();X2();v6={area_id:null,name:"Elsewhere",icon:"mdi:map-marker-question"},W7=(C,H)=>[...C,v6].map(V=>({...V,people:H.filter(L=>(L.area_id??null)===V.area_id)})).filter(V=>V.area_id??V.people.length);U7=U`
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(132px, 1fr));
    gap: 8px;
    padding: 12px;
    overflow-y: auto;
  }
  .stage-frame + .tiles {
    flex: none;
    max-height: 35%;
  }
  .tile {
    padding: 10px 12px;
    border-radius: 12px;
    background: var(--room);
    transition: background 0.6s;
  }
  .tile.occupied {
    background: var(--room-occupied);
  }
  .tile-name {
    display: flex;
    gap: 8px;
    font-size: 14px;
    font-weight: 500;
    line-height: 20px;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .tile-name ha-icon {
    --mdc-icon-size: 20px;
    display: flex;
    color: var(--secondary-text-color);
  }
  .occupied ha-icon {
    color: var(--primary-color);
  }
  .tile-people {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    min-height: 34px;
    margin-top: 8px;
  }
  .tile-people .person {
    position: relative;
  }
  /* A tile has no room for a name under a picture; the browser's tooltip gives it. */
  .tile-people .person .caption {
    display: none;
  }
`});function Z2(C){var H=C+="",V=H.indexOf(":");return V>=0&&(H=C.slice(0,V))!=="xmlns"&&(C=C.slice(V+1)),Q7.hasOwnProperty(H)?{space:Q7[H],local:C}:C}function x6(C){return function(){var H=this.ownerDocument,V=this.namespaceURI;return V===c3&&H.documentElement.namespaceURI===c3?H.createElement(C):H.createElementNS(V,C)}}function s6(C){return function(){return this.ownerDocument.createElementNS(C.space,C.local)}}function q7(C){var H=Z2(C);return(H.local?s6:x6)(H)}function u6(){}function u5(C){return C==null?u6:function(){return this.querySelector(C)}}function Z6(C){typeof C!="function"&&(C=u5(C));for(var H=this._groups,V=H.length,L=new Array(V),M=0;M<V;++M)for(var r=H[M],e=r.length,t=L[M]=new Array(e),i,o,a=0;a<e;++a)(i=r[a])&&(o=C.call(i,i.__data__,a,r))&&("__data__"in i&&(o.__data__=i.__data__),t[a]=o);return new G(L,this._parents)}function c6(C){return C==null?[]:Array.isArray(C)?C:Array.from(C)}function S6(){return[]}function h3(C){return C==null?S6:function(){return this.querySelectorAll(C)}}function h6(C){return function(){return c6(C.apply(this,arguments))}}function f6(C){typeof C=="function"?C=h6(C):C=h3(C);for(var H=this._groups,V=H.length,L=[],M=[],r=0;r<V;++r)for(var e=H[r],t=e.length,i,o=0;o<t;++o)(i=e[o])&&(L.push(C.call(i,i.__data__,o,e)),M.push(i));return new G(L,M)}function f3(C){return function(){return this.matches(C)}}function K7(C){return function(H){return H.matches(C)}}function g6(C){return function(){return O6.call(this.children,C)}}function y6(){return this.firstElementChild}function w6(C){return this.select(C==null?y6:g6(typeof C=="function"?C:K7(C)))}function b6(){return Array.from(this.children)}function P6(C){return function(){return k6.call(this.children,C)}}function B6(C){return this.selectAll(C==null?b6:P6(typeof C=="function"?C:K7(C)))}function T6(C){typeof C!="function"&&(C=f3(C));for(var H=this._groups,V=H.length,L=new Array(V),M=0;M<V;++M)for(var r=H[M],e=r.length,t=L[M]=[],i,o=0;o<e;++o)(i=r[o])&&C.call(i,i.__data__,o,r)&&t.push(i);return new G(L,this._parents)}function X7(C){return new Array(C.length)}function F6(){return new G(this._enter||this._groups.map(X7),this._parents)}function s5(C,H){this.ownerDocument=C.ownerDocument,this.namespaceURI=C.namespaceURI,this._next=null,this._parent=C,this.__data__=H}function R6(C){return function(){return C}}function E6(C,H,V,L,M,r){for(var e=0,t,i=H.length,o=r.length;e<o;++e)(t=H[e])?(t.__data__=r[e],L[e]=t):V[e]=new s5(C,r[e]);for(;e<i;++e)(t=H[e])&&(M[e]=t)}function _6(C,H,V,L,M,r,e){var t,i,o=new Map,a=H.length,A=r.length,p=new Array(a),d;for(t=0;t<a;++t)(i=H[t])&&(p[t]=d=e.call(i,i.__data__,t,H)+"",o.has(d)?M[t]=i:o.set(d,i));for(t=0;t<A;++t)d=e.call(C,r[t],t,r)+"",(i=o.get(d))?(L[t]=i,i.__data__=r[t],o.delete(d)):V[t]=new s5(C,r[t]);for(t=0;t<a;++t)(i=H[t])&&o.get(p[t])===i&&(M[t]=i)}function D6(C){return C.__data__}function N6(C,H){if(!arguments.length)return Array.from(this,D6);var V=H?_6:E6,L=this._parents,M=this._groups;typeof C!="function"&&(C=R6(C));for(var r=M.length,e=new Array(r),t=new Array(r),i=new Array(r),o=0;o<r;++o){var a=L[o],A=M[o],p=A.length,d=$6(C.call(a,a&&a.__data__,o,L)),l=d.length,h=t[o]=new Array(l),f=e[o]=new Array(l),x=i[o]=new Array(p);V(a,A,h,f,x,d,H);for(var k=0,P=0,g,_;k<l;++k)if(g=h[k]){for(k>=P&&(P=k+1);!(_=f[P])&&++P<l;);g._next=_||null}}return e=new G(e,L),e._enter=t,e._exit=i,e}function $6(C){return typeof C=="object"&&"length"in C?C:Array.from(C)}function I6(){return new G(this._exit||this._groups.map(X7),this._parents)}function W6(C,H,V){var L=this.enter(),M=this,r=this.exit();return typeof C=="function"?(L=C(L),L&&(L=L.selection())):L=L.append(C+""),H!=null&&(M=H(M),M&&(M=M.selection())),V==null?r.remove():V(r),L&&M?L.merge(M).order():M}function z6(C){for(var H=C.selection?C.selection():C,V=this._groups,L=H._groups,M=V.length,r=L.length,e=Math.min(M,r),t=new Array(M),i=0;i<e;++i)for(var o=V[i],a=L[i],A=o.length,p=t[i]=new Array(A),d,l=0;l<A;++l)(d=o[l]||a[l])&&(p[l]=d);for(;i<M;++i)t[i]=V[i];return new G(t,this._parents)}function U6(){for(var C=this._groups,H=-1,V=C.length;++H<V;)for(var L=C[H],M=L.length-1,r=L[M],e;--M>=0;)(e=L[M])&&(r&&e.compareDocumentPosition(r)^4&&r.parentNode.insertBefore(e,r),r=e);return this}function G6(C){C||(C=Q6);function H(A,p){return A&&p?C(A.__data__,p.__data__):!A-!p}for(var V=this._groups,L=V.length,M=new Array(L),r=0;r<L;++r){for(var e=V[r],t=e.length,i=M[r]=new Array(t),o,a=0;a<t;++a)(o=e[a])&&(i[a]=o);i.sort(H)}return new G(M,this._parents).order()}function Q6(C,H){return C<H?-1:C>H?1:C>=H?0:NaN}function q6(){var C=arguments[0];return arguments[0]=this,C.apply(null,arguments),this}function K6(){return Array.from(this)}function X6(){for(var C=this._groups,H=0,V=C.length;H<V;++H)for(var L=C[H],M=0,r=L.length;M<r;++M){var e=L[M];if(e)return e}return null}function Y6(){let C=0;for(let H of this)++C;return C}function j6(){return!this.node()}function J6(C){for(var H=this._groups,V=0,L=H.length;V<L;++V)for(var M=H[V],r=0,e=M.length,t;r<e;++r)(t=M[r])&&C.call(t,t.__data__,r,M);return this}function C8(C){return function(){this.removeAttribute(C)}}function H8(C){return function(){this.removeAttributeNS(C.space,C.local)}}function V8(C,H){return function(){this.setAttribute(C,H)}}function L8(C,H){return function(){this.setAttributeNS(C.space,C.local,H)}}function M8(C,H){return function(){var V=H.apply(this,arguments);V==null?this.removeAttribute(C):this.setAttribute(C,V)}}function r8(C,H){return function(){var V=H.apply(this,arguments);V==null?this.removeAttributeNS(C.space,C.local):this.setAttributeNS(C.space,C.local,V)}}function e8(C,H){var V=Z2(C);if(arguments.length<2){var L=this.node();return V.local?L.getAttributeNS(V.space,V.local):L.getAttribute(V)}return this.each((H==null?V.local?H8:C8:typeof H=="function"?V.local?r8:M8:V.local?L8:V8)(V,H))}function Y7(C){return C.ownerDocument&&C.ownerDocument.defaultView||C.document&&C||C.defaultView}function t8(C){return function(){this.style.removeProperty(C)}}function i8(C,H,V){return function(){this.style.setProperty(C,H,V)}}function o8(C,H,V){return function(){var L=H.apply(this,arguments);L==null?this.style.removeProperty(C):this.style.setProperty(C,L,V)}}function a8(C,H,V){return arguments.length>1?this.each((H==null?t8:typeof H=="function"?o8:i8)(C,H,V??"")):E1(this.node(),C)}function E1(C,H){return C.style.getPropertyValue(H)||Y7(C).getComputedStyle(C,null).getPropertyValue(H)}function A8(C){return function(){delete this[C]}}function n8(C,H){return function(){this[C]=H}}function d8(C,H){return function(){var V=H.apply(this,arguments);V==null?delete this[C]:this[C]=V}}function p8(C,H){return arguments.length>1?this.each((H==null?A8:typeof H=="function"?d8:n8)(C,H)):this.node()[C]}function j7(C){return C.trim().split(/^|\s+/)}function O3(C){return C.classList||new J7(C)}function J7(C){this._node=C,this._names=j7(C.getAttribute("class")||"")}function C4(C,H){for(var V=O3(C),L=-1,M=H.length;++L<M;)V.add(H[L])}function H4(C,H){for(var V=O3(C),L=-1,M=H.length;++L<M;)V.remove(H[L])}function m8(C){return function(){C4(this,C)}}function l8(C){return function(){H4(this,C)}}function v8(C,H){return function(){(H.apply(this,arguments)?C4:H4)(this,C)}}function x8(C,H){var V=j7(C+"");if(arguments.length<2){for(var L=O3(this.node()),M=-1,r=V.length;++M<r;)if(!L.contains(V[M]))return!1;return!0}return this.each((typeof H=="function"?v8:H?m8:l8)(V,H))}function s8(){this.textContent=""}function u8(C){return function(){this.textContent=C}}function Z8(C){return function(){var H=C.apply(this,arguments);this.textContent=H??""}}function c8(C){return arguments.length?this.each(C==null?s8:(typeof C=="function"?Z8:u8)(C)):this.node().textContent}function S8(){this.innerHTML=""}function h8(C){return function(){this.innerHTML=C}}function f8(C){return function(){var H=C.apply(this,arguments);this.innerHTML=H??""}}function O8(C){return arguments.length?this.each(C==null?S8:(typeof C=="function"?f8:h8)(C)):this.node().innerHTML}function g8(){this.nextSibling&&this.parentNode.appendChild(this)}function y8(){return this.each(g8)}function w8(){this.previousSibling&&this.parentNode.insertBefore(this,this.parentNode.firstChild)}function k8(){return this.each(w8)}function b8(C){var H=typeof C=="function"?C:q7(C);return this.select(function(){return this.appendChild(H.apply(this,arguments))})}function P8(){return null}function B8(C,H){var V=typeof C=="function"?C:q7(C),L=H==null?P8:typeof H=="function"?H:u5(H);return this.select(function(){return this.insertBefore(V.apply(this,arguments),L.apply(this,arguments)||null)})}function T8(){var C=this.parentNode;C&&C.removeChild(this)}function F8(){return this.each(T8)}function R8(){var C=this.cloneNode(!1),H=this.parentNode;return H?H.insertBefore(C,this.nextSibling):C}function E8(){var C=this.cloneNode(!0),H=this.parentNode;return H?H.insertBefore(C,this.nextSibling):C}function _8(C){return this.select(C?E8:R8)}function D8(C){return arguments.length?this.property("__data__",C):this.node().__data__}function N8(C){return function(H){C.call(this,H,this.__data__)}}function $8(C){return C.trim().split(/^|\s+/).map(function(H){var V="",L=H.indexOf(".");return L>=0&&(V=H.slice(L+1),H=H.slice(0,L)),{type:H,name:V}})}function I8(C){return function(){var H=this.__on;if(H){for(var V=0,L=-1,M=H.length,r;V<M;++V)r=H[V],(!C.type||r.type===C.type)&&r.name===C.name?this.removeEventListener(r.type,r.listener,r.options):H[++L]=r;++L?H.length=L:delete this.__on}}}function W8(C,H,V){return function(){var L=this.__on,M,r=N8(H);if(L){for(var e=0,t=L.length;e<t;++e)if((M=L[e]).type===C.type&&M.name===C.name){this.removeEventListener(M.type,M.listener,M.options),this.addEventListener(M.type,M.listener=r,M.options=V),M.value=H;return}}this.addEventListener(C.type,r,V),M={type:C.type,name:C.name,value:H,listener:r,options:V},L?L.push(M):this.__on=[M]}}function z8(C,H,V){var L=$8(C+""),M,r=L.length,e;if(arguments.length<2){var t=this.node().__on;if(t){for(var i=0,o=t.length,a;i<o;++i)for(M=0,a=t[i];M<r;++M)if((e=L[M]).type===a.type&&e.name===a.name)return a.value}return}for(t=H?W8:I8,M=0;M<r;++M)this.each(t(L[M],H,V));return this}function V4(C,H,V){var L=Y7(C),M=L.CustomEvent;typeof M=="function"?M=new M(H,V):(M=L.document.createEvent("Event"),V?(M.initEvent(H,V.bubbles,V.cancelable),M.detail=V.detail):M.initEvent(H,!1,!1)),C.dispatchEvent(M)}function U8(C,H){return function(){return V4(this,C,H)}}function G8(C,H){return function(){return V4(this,C,H.apply(this,arguments))}}function Q8(C,H){return this.each((typeof H=="function"?G8:U8)(C,H))}function*q8(){for(var C=this._groups,H=0,V=C.length;H<V;++H)for(var L=C[H],M=0,r=L.length,e;M<r;++M)(e=L[M])&&(yield e)}function G(C,H){this._groups=C,this._parents=H}function _1(){return new G([[document.documentElement]],L4)}function K8(){return this}function H1(C){return typeof C=="string"?new G([[document.querySelector(C)]],[document.documentElement]):new G([[C]],L4)}function Y8(){return new S3}function S3(){this._="@"+(++X8).toString(36)}function j8(C){let H;for(;H=C.sourceEvent;)C=H;return C}function v1(C,H){if(C=j8(C),H===void 0&&(H=C.currentTarget),H){var V=H.ownerSVGElement||H;if(V.createSVGPoint){var L=V.createSVGPoint();return L.x=C.clientX,L.y=C.clientY,L=L.matrixTransform(H.getScreenCTM().inverse()),[L.x,L.y]}if(H.getBoundingClientRect){var M=H.getBoundingClientRect();return[C.clientX-M.left-H.clientLeft,C.clientY-M.top-H.clientTop]}}return[C.pageX,C.pageY]}var c3,Q7,O6,k6,L4,X8,c2=v(()=>{c3="http://www.w3.org/1999/xhtml",Q7={svg:"http://www.w3.org/2000/svg",xhtml:c3,xlink:"http://www.w3.org/1999/xlink",xml:"http://www.w3.org/XML/1998/namespace",xmlns:"http://www.w3.org/2000/xmlns/"};O6=Array.prototype.find;k6=Array.prototype.filter;s5.prototype={constructor:s5,appendChild:function(C){return this._parent.insertBefore(C,this._next)},insertBefore:function(C,H){return this._parent.insertBefore(C,H)},querySelector:function(C){return this._parent.querySelector(C)},querySelectorAll:function(C){return this._parent.querySelectorAll(C)}};J7.prototype={add:function(C){var H=this._names.indexOf(C);H<0&&(this._names.push(C),this._node.setAttribute("class",this._names.join(" ")))},remove:function(C){var H=this._names.indexOf(C);H>=0&&(this._names.splice(H,1),this._node.setAttribute("class",this._names.join(" ")))},contains:function(C){return this._names.indexOf(C)>=0}};L4=[null];G.prototype=_1.prototype={constructor:G,select:Z6,selectAll:f6,selectChild:w6,selectChildren:B6,filter:T6,data:N6,enter:F6,exit:I6,join:W6,merge:z6,selection:K8,order:U6,sort:G6,call:q6,nodes:K6,node:X6,size:Y6,empty:j6,each:J6,attr:e8,style:a8,property:p8,classed:x8,text:c8,html:O8,raise:y8,lower:k8,append:b8,insert:B8,remove:F8,clone:_8,datum:D8,on:z8,dispatch:Q8,[Symbol.iterator]:q8};X8=0;S3.prototype=Y8.prototype={constructor:S3,get:function(C){for(var H=this._;!(H in C);)if(!(C=C.parentNode))return;return C[H]},set:function(C,H){return C[this._]=H},remove:function(C){return this._ in C&&delete C[this._]},toString:function(){return this._}}});function S2(){for(var C=0,H=arguments.length,V={},L;C<H;++C){if(!(L=arguments[C]+"")||L in V||/[\s.]/.test(L))throw new Error("illegal type: "+L);V[L]=[]}return new Z5(V)}function Z5(C){this._=C}function CC(C,H){return C.trim().split(/^|\s+/).map(function(V){var L="",M=V.indexOf(".");if(M>=0&&(L=V.slice(M+1),V=V.slice(0,M)),V&&!H.hasOwnProperty(V))throw new Error("unknown type: "+V);return{type:V,name:L}})}function HC(C,H){for(var V=0,L=C.length,M;V<L;++V)if((M=C[V]).name===H)return M.value}function M4(C,H,V){for(var L=0,M=C.length;L<M;++L)if(C[L].name===H){C[L]=J8,C=C.slice(0,L).concat(C.slice(L+1));break}return V!=null&&C.push({name:H,value:V}),C}var J8,g3=v(()=>{J8={value:()=>{}};Z5.prototype=S2.prototype={constructor:Z5,on:function(C,H){var V=this._,L=CC(C+"",V),M,r=-1,e=L.length;if(arguments.length<2){for(;++r<e;)if((M=(C=L[r]).type)&&(M=HC(V[M],C.name)))return M;return}if(H!=null&&typeof H!="function")throw new Error("invalid callback: "+H);for(;++r<e;)if(M=(C=L[r]).type)V[M]=M4(V[M],C.name,H);else if(H==null)for(M in V)V[M]=M4(V[M],C.name,null);return this},copy:function(){var C={},H=this._;for(var V in H)C[V]=H[V].slice();return new Z5(C)},call:function(C,H){if((M=arguments.length-2)>0)for(var V=new Array(M),L=0,M,r;L<M;++L)V[L]=arguments[L+2];if(!this._.hasOwnProperty(C))throw new Error("unknown type: "+C);for(r=this._[C],L=0,M=r.length;L<M;++L)r[L].value.apply(H,V)},apply:function(C,H,V){if(!this._.hasOwnProperty(C))throw new Error("unknown type: "+C);for(var L=this._[C],M=0,r=L.length;M<r;++M)L[M].value.apply(H,V)}}});function w3(C){C.preventDefault(),C.stopImmediatePropagation()}function r4(C){var H=C.document.documentElement,V=H1(C).on("dragstart.drag",w3,y3);"onselectstart"in H?V.on("selectstart.drag",w3,y3):(H.__noselect=H.style.MozUserSelect,H.style.MozUserSelect="none")}function e4(C,H){var V=C.document.documentElement,L=H1(C).on("dragstart.drag",null);H&&(L.on("click.drag",w3,y3),setTimeout(function(){L.on("click.drag",null)},0)),"onselectstart"in V?L.on("selectstart.drag",null):(V.style.MozUserSelect=V.__noselect,delete V.__noselect)}function VC(C,{sourceEvent:H,subject:V,target:L,identifier:M,active:r,x:e,y:t,dx:i,dy:o,dispatch:a}){Object.defineProperties(this,{type:{value:C,enumerable:!0,configurable:!0},sourceEvent:{value:H,enumerable:!0,configurable:!0},subject:{value:V,enumerable:!0,configurable:!0},target:{value:L,enumerable:!0,configurable:!0},identifier:{value:M,enumerable:!0,configurable:!0},active:{value:r,enumerable:!0,configurable:!0},x:{value:e,enumerable:!0,configurable:!0},y:{value:t,enumerable:!0,configurable:!0},dx:{value:i,enumerable:!0,configurable:!0},dy:{value:o,enumerable:!0,configurable:!0},_:{value:a}})}var y3,t4=v(()=>{c2();y3={capture:!0,passive:!1};VC.prototype.on=function(){var C=this._.on.apply(this._,arguments);return C===this._?this:C}});function L2(C,H,V){C.prototype=H.prototype=V,V.constructor=C}function O2(C,H){var V=Object.create(C.prototype);for(var L in H)V[L]=H[L];return V}function y1(){}function o4(){return this.rgb().formatHex()}function aC(){return this.rgb().formatHex8()}function AC(){return s4(this).formatHsl()}function a4(){return this.rgb().formatRgb()}function W1(C){var H,V;return C=(C+"").trim().toLowerCase(),(H=LC.exec(C))?(V=H[1].length,H=parseInt(H[1],16),V===6?A4(H):V===3?new D(H>>8&15|H>>4&240,H>>4&15|H&240,(H&15)<<4|H&15,1):V===8?c5(H>>24&255,H>>16&255,H>>8&255,(H&255)/255):V===4?c5(H>>12&15|H>>8&240,H>>8&15|H>>4&240,H>>4&15|H&240,((H&15)<<4|H&15)/255):null):(H=MC.exec(C))?new D(H[1],H[2],H[3],1):(H=rC.exec(C))?new D(H[1]*255/100,H[2]*255/100,H[3]*255/100,1):(H=eC.exec(C))?c5(H[1],H[2],H[3],H[4]):(H=tC.exec(C))?c5(H[1]*255/100,H[2]*255/100,H[3]*255/100,H[4]):(H=iC.exec(C))?p4(H[1],H[2]/100,H[3]/100,1):(H=oC.exec(C))?p4(H[1],H[2]/100,H[3]/100,H[4]):i4.hasOwnProperty(C)?A4(i4[C]):C==="transparent"?new D(NaN,NaN,NaN,0):null}function A4(C){return new D(C>>16&255,C>>8&255,C&255,1)}function c5(C,H,V,L){return L<=0&&(C=H=V=NaN),new D(C,H,V,L)}function F3(C){return C instanceof y1||(C=W1(C)),C?(C=C.rgb(),new D(C.r,C.g,C.b,C.opacity)):new D}function g2(C,H,V,L){return arguments.length===1?F3(C):new D(C,H,V,L??1)}function D(C,H,V,L){this.r=+C,this.g=+H,this.b=+V,this.opacity=+L}function n4(){return`#${D1(this.r)}${D1(this.g)}${D1(this.b)}`}function nC(){return`#${D1(this.r)}${D1(this.g)}${D1(this.b)}${D1((isNaN(this.opacity)?1:this.opacity)*255)}`}function d4(){let C=h5(this.opacity);return`${C===1?"rgb(":"rgba("}${N1(this.r)}, ${N1(this.g)}, ${N1(this.b)}${C===1?")":`, ${C})`}`}function h5(C){return isNaN(C)?1:Math.max(0,Math.min(1,C))}function N1(C){return Math.max(0,Math.min(255,Math.round(C)||0))}function D1(C){return C=N1(C),(C<16?"0":"")+C.toString(16)}function p4(C,H,V,L){return L<=0?C=H=V=NaN:V<=0||V>=1?C=H=NaN:H<=0&&(C=NaN),new V1(C,H,V,L)}function s4(C){if(C instanceof V1)return new V1(C.h,C.s,C.l,C.opacity);if(C instanceof y1||(C=W1(C)),!C)return new V1;if(C instanceof V1)return C;C=C.rgb();var H=C.r/255,V=C.g/255,L=C.b/255,M=Math.min(H,V,L),r=Math.max(H,V,L),e=NaN,t=r-M,i=(r+M)/2;return t?(H===r?e=(V-L)/t+(V<L)*6:V===r?e=(L-H)/t+2:e=(H-V)/t+4,t/=i<.5?r+M:2-r-M,e*=60):t=i>0&&i<1?0:e,new V1(e,t,i,C.opacity)}function O5(C,H,V,L){return arguments.length===1?s4(C):new V1(C,H,V,L??1)}function V1(C,H,V,L){this.h=+C,this.s=+H,this.l=+V,this.opacity=+L}function m4(C){return C=(C||0)%360,C<0?C+360:C}function S5(C){return Math.max(0,Math.min(1,C||0))}function k3(C,H,V){return(C<60?H+(V-H)*C/60:C<180?V:C<240?H+(V-H)*(240-C)/60:H)*255}function g4(C){if(C instanceof i1)return new i1(C.l,C.a,C.b,C.opacity);if(C instanceof x1)return w4(C);C instanceof D||(C=F3(C));var H=T3(C.r),V=T3(C.g),L=T3(C.b),M=b3((.2225045*H+.7168786*V+.0606169*L)/S4),r,e;return H===V&&V===L?r=e=M:(r=b3((.4360747*H+.3850649*V+.1430804*L)/c4),e=b3((.0139322*H+.0971045*V+.7141733*L)/h4)),new i1(116*M-16,500*(r-M),200*(M-e),C.opacity)}function y4(C,H,V,L){return arguments.length===1?g4(C):new i1(C,H,V,L??1)}function i1(C,H,V,L){this.l=+C,this.a=+H,this.b=+V,this.opacity=+L}function b3(C){return C>dC?Math.pow(C,1/3):C/O4+f4}function P3(C){return C>H2?C*C*C:O4*(C-f4)}function B3(C){return 255*(C<=.0031308?12.92*C:1.055*Math.pow(C,1/2.4)-.055)}function T3(C){return(C/=255)<=.04045?C/12.92:Math.pow((C+.055)/1.055,2.4)}function pC(C){if(C instanceof x1)return new x1(C.h,C.c,C.l,C.opacity);if(C instanceof i1||(C=g4(C)),C.a===0&&C.b===0)return new x1(NaN,0<C.l&&C.l<100?0:NaN,C.l,C.opacity);var H=Math.atan2(C.b,C.a)*Z4;return new x1(H<0?H+360:H,Math.sqrt(C.a*C.a+C.b*C.b),C.l,C.opacity)}function g5(C,H,V,L){return arguments.length===1?pC(C):new x1(C,H,V,L??1)}function x1(C,H,V,L){this.h=+C,this.c=+H,this.l=+V,this.opacity=+L}function w4(C){if(isNaN(C.h))return new i1(C.l,0,0,C.opacity);var H=C.h*u4;return new i1(C.l,Math.cos(H)*C.c,Math.sin(H)*C.c,C.opacity)}function mC(C){if(C instanceof $1)return new $1(C.h,C.s,C.l,C.opacity);C instanceof D||(C=F3(C));var H=C.r/255,V=C.g/255,L=C.b/255,M=(x4*L+l4*H-v4*V)/(x4+l4-v4),r=L-M,e=(f2*(V-M)-E3*r)/y5,t=Math.sqrt(e*e+r*r)/(f2*M*(1-M)),i=t?Math.atan2(e,r)*Z4-120:NaN;return new $1(i<0?i+360:i,t,M,C.opacity)}function w5(C,H,V,L){return arguments.length===1?mC(C):new $1(C,H,V,L??1)}function $1(C,H,V,L){this.h=+C,this.s=+H,this.l=+V,this.opacity=+L}var I1,V2,C2,h2,t1,LC,MC,rC,eC,tC,iC,oC,i4,u4,Z4,f5,c4,S4,h4,f4,H2,O4,dC,k4,R3,E3,y5,f2,l4,v4,x4,_3=v(()=>{I1=.7,V2=1/I1,C2="\\s*([+-]?\\d+)\\s*",h2="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)\\s*",t1="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)%\\s*",LC=/^#([0-9a-f]{3,8})$/,MC=new RegExp(`^rgb\\(${C2},${C2},${C2}\\)$`),rC=new RegExp(`^rgb\\(${t1},${t1},${t1}\\)$`),eC=new RegExp(`^rgba\\(${C2},${C2},${C2},${h2}\\)$`),tC=new RegExp(`^rgba\\(${t1},${t1},${t1},${h2}\\)$`),iC=new RegExp(`^hsl\\(${h2},${t1},${t1}\\)$`),oC=new RegExp(`^hsla\\(${h2},${t1},${t1},${h2}\\)$`),i4={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074};L2(y1,W1,{copy(C){return Object.assign(new this.constructor,this,C)},displayable(){return this.rgb().displayable()},hex:o4,formatHex:o4,formatHex8:aC,formatHsl:AC,formatRgb:a4,toString:a4});L2(D,g2,O2(y1,{brighter(C){return C=C==null?V2:Math.pow(V2,C),new D(this.r*C,this.g*C,this.b*C,this.opacity)},darker(C){return C=C==null?I1:Math.pow(I1,C),new D(this.r*C,this.g*C,this.b*C,this.opacity)},rgb(){return this},clamp(){return new D(N1(this.r),N1(this.g),N1(this.b),h5(this.opacity))},displayable(){return-.5<=this.r&&this.r<255.5&&-.5<=this.g&&this.g<255.5&&-.5<=this.b&&this.b<255.5&&0<=this.opacity&&this.opacity<=1},hex:n4,formatHex:n4,formatHex8:nC,formatRgb:d4,toString:d4}));L2(V1,O5,O2(y1,{brighter(C){return C=C==null?V2:Math.pow(V2,C),new V1(this.h,this.s,this.l*C,this.opacity)},darker(C){return C=C==null?I1:Math.pow(I1,C),new V1(this.h,this.s,this.l*C,this.opacity)},rgb(){var C=this.h%360+(this.h<0)*360,H=isNaN(C)||isNaN(this.s)?0:this.s,V=this.l,L=V+(V<.5?V:1-V)*H,M=2*V-L;return new D(k3(C>=240?C-240:C+120,M,L),k3(C,M,L),k3(C<120?C+240:C-120,M,L),this.opacity)},clamp(){return new V1(m4(this.h),S5(this.s),S5(this.l),h5(this.opacity))},displayable(){return(0<=this.s&&this.s<=1||isNaN(this.s))&&0<=this.l&&this.l<=1&&0<=this.opacity&&this.opacity<=1},formatHsl(){let C=h5(this.opacity);return`${C===1?"hsl(":"hsla("}${m4(this.h)}, ${S5(this.s)*100}%, ${S5(this.l)*100}%${C===1?")":`, ${C})`}`}}));u4=Math.PI/180,Z4=180/Math.PI,f5=18,c4=.96422,S4=1,h4=.82521,f4=4/29,H2=6/29,O4=3*H2*H2,dC=H2*H2*H2;L2(i1,y4,O2(y1,{brighter(C){return new i1(this.l+f5*(C??1),this.a,this.b,this.opacity)},darker(C){return new i1(this.l-f5*(C??1),this.a,this.b,this.opacity)},rgb(){var C=(this.l+16)/116,H=isNaN(this.a)?C:C+this.a/500,V=isNaN(this.b)?C:C-this.b/200;return H=c4*P3(H),C=S4*P3(C),V=h4*P3(V),new D(B3(3.1338561*H-1.6168667*C-.4906146*V),B3(-.9787684*H+1.9161415*C+.033454*V),B3(.0719453*H-.2289914*C+1.4052427*V),this.opacity)}}));L2(x1,g5,O2(y1,{brighter(C){return new x1(this.h,this.c,this.l+f5*(C??1),this.opacity)},darker(C){return new x1(this.h,this.c,this.l-f5*(C??1),this.opacity)},rgb(){return w4(this).rgb()}}));k4=-.14861,R3=1.78277,E3=-.29227,y5=-.90649,f2=1.97294,l4=f2*y5,v4=f2*R3,x4=R3*E3-y5*k4;L2($1,w5,O2(y1,{brighter(C){return C=C==null?V2:Math.pow(V2,C),new $1(this.h,this.s,this.l*C,this.opacity)},darker(C){return C=C==null?I1:Math.pow(I1,C),new $1(this.h,this.s,this.l*C,this.opacity)},rgb(){var C=isNaN(this.h)?0:(this.h+120)*u4,H=+this.l,V=isNaN(this.s)?0:this.s*H*(1-H),L=Math.cos(C),M=Math.sin(C);return new D(255*(H+V*(k4*L+R3*M)),255*(H+V*(E3*L+y5*M)),255*(H+V*(f2*L)),this.opacity)}}))});function B4(C,H,V,L,M){var r=C*C,e=r*C;return((1-3*C+3*r-e)*H+(4-6*r+3*e)*V+(1+3*C+3*r-3*e)*L+e*M)/6}function lC(C){var H=C.length-1;return function(V){var L=V<=0?V=0:V>=1?(V=1,H-1):Math.floor(V*H),M=C[L],r=C[L+1],e=L>0?C[L-1]:2*M-r,t=L<H-1?C[L+2]:2*r-M;return B4((V-L/H)*H,e,M,r,t)}}function vC(C){var H=C.length;return function(V){var L=Math.floor(((V%=1)<0?++V:V)*H),M=C[(L+H-1)%H],r=C[L%H],e=C[(L+1)%H],t=C[(L+2)%H];return B4((V-L/H)*H,M,r,e,t)}}function T4(C,H){return function(V){return C+V*H}}function xC(C,H,V){return C=Math.pow(C,V),H=Math.pow(H,V)-C,V=1/V,function(L){return Math.pow(C+L*H,V)}}function W3(C,H){var V=H-C;return V?T4(C,V>180||V<-180?V-360*Math.round(V/360):V):I3(isNaN(C)?H:C)}function sC(C){return(C=+C)==1?z:function(H,V){return V-H?xC(H,V,C):I3(isNaN(H)?V:H)}}function z(C,H){var V=H-C;return V?T4(C,V):I3(isNaN(C)?H:C)}function F4(C){return function(H){var V=H.length,L=new Array(V),M=new Array(V),r=new Array(V),e,t;for(e=0;e<V;++e)t=g2(H[e]),L[e]=t.r||0,M[e]=t.g||0,r[e]=t.b||0;return L=C(L),M=C(M),r=C(r),t.opacity=1,function(i){return t.r=L(i),t.g=M(i),t.b=r(i),t+""}}}function s1(C,H){return C=+C,H=+H,function(V){return C*(1-V)+H*V}}function uC(C){return function(){return C}}function ZC(C){return function(H){return C(H)+""}}function R4(C,H){var V=N3.lastIndex=D3.lastIndex=0,L,M,r,e=-1,t=[],i=[];for(C=C+"",H=H+"";(L=N3.exec(C))&&(M=D3.exec(H));)(r=M.index)>V&&(r=H.slice(V,r),t[e]?t[e]+=r:t[++e]=r),(L=L[0])===(M=M[0])?t[e]?t[e]+=M:t[++e]=M:(t[++e]=null,i.push({i:e,x:s1(L,M)})),V=D3.lastIndex;return V<H.length&&(r=H.slice(V),t[e]?t[e]+=r:t[++e]=r),t.length<2?i[0]?ZC(i[0].x):uC(H):(H=i.length,function(o){for(var a=0,A;a<H;++a)t[(A=i[a]).i]=A.x(o);return t.join("")})}function E4(C,H,V,L,M,r){var e,t,i;return(e=Math.sqrt(C*C+H*H))&&(C/=e,H/=e),(i=C*V+H*L)&&(V-=C*i,L-=H*i),(t=Math.sqrt(V*V+L*L))&&(V/=t,L/=t,i/=t),C*L<H*V&&(C=-C,H=-H,i=-i,e=-e),{translateX:M,translateY:r,rotate:Math.atan2(H,C)*b4,skewX:Math.atan(i)*b4,scaleX:e,scaleY:t}}function cC(C){let H=new(typeof DOMMatrix=="function"?DOMMatrix:WebKitCSSMatrix)(C+"");return H.isIdentity?$3:E4(H.a,H.b,H.c,H.d,H.e,H.f)}function SC(C){return C==null||(k5||(k5=document.createElementNS("http://www.w3.org/2000/svg","g")),k5.setAttribute("transform",C),!(C=k5.transform.baseVal.consolidate()))?$3:(C=C.matrix,E4(C.a,C.b,C.c,C.d,C.e,C.f))}function _4(C,H,V,L){function M(o){return o.length?o.pop()+" ":""}function r(o,a,A,p,d,l){if(o!==A||a!==p){var h=d.push("translate(",null,H,null,V);l.push({i:h-4,x:s1(o,A)},{i:h-2,x:s1(a,p)})}else(A||p)&&d.push("translate("+A+H+p+V)}function e(o,a,A,p){o!==a?(o-a>180?a+=360:a-o>180&&(o+=360),p.push({i:A.push(M(A)+"rotate(",null,L)-2,x:s1(o,a)})):a&&A.push(M(A)+"rotate("+a+L)}function t(o,a,A,p){o!==a?p.push({i:A.push(M(A)+"skewX(",null,L)-2,x:s1(o,a)}):a&&A.push(M(A)+"skewX("+a+L)}function i(o,a,A,p,d,l){if(o!==A||a!==p){var h=d.push(M(d)+"scale(",null,",",null,")");l.push({i:h-4,x:s1(o,A)},{i:h-2,x:s1(a,p)})}else(A!==1||p!==1)&&d.push(M(d)+"scale("+A+","+p+")")}return function(o,a){var A=[],p=[];return o=C(o),a=C(a),r(o.translateX,o.translateY,a.translateX,a.translateY,A,p),e(o.rotate,a.rotate,A,p),t(o.skewX,a.skewX,A,p),i(o.scaleX,o.scaleY,a.scaleX,a.scaleY,A,p),o=a=null,function(d){for(var l=-1,h=p.length,f;++l<h;)A[(f=p[l]).i]=f.x(d);return A.join("")}}}function P4(C){return((C=Math.exp(C))+1/C)/2}function fC(C){return((C=Math.exp(C))-1/C)/2}function OC(C){return((C=Math.exp(2*C))-1)/(C+1)}function I4(C){return function(H,V){var L=C((H=O5(H)).h,(V=O5(V)).h),M=z(H.s,V.s),r=z(H.l,V.l),e=z(H.opacity,V.opacity);return function(t){return H.h=L(t),H.s=M(t),H.l=r(t),H.opacity=e(t),H+""}}}function W4(C){return function(H,V){var L=C((H=g5(H)).h,(V=g5(V)).h),M=z(H.c,V.c),r=z(H.l,V.l),e=z(H.opacity,V.opacity);return function(t){return H.h=L(t),H.c=M(t),H.l=r(t),H.opacity=e(t),H+""}}}function z4(C){return(function H(V){V=+V;function L(M,r){var e=C((M=w5(M)).h,(r=w5(r)).h),t=z(M.s,r.s),i=z(M.l,r.l),o=z(M.opacity,r.opacity);return function(a){return M.h=e(a),M.s=t(a),M.l=i(Math.pow(a,V)),M.opacity=o(a),M+""}}return L.gamma=H,L})(1)}var I3,z3,NM,$M,N3,D3,b4,$3,k5,D4,N4,hC,$4,IM,WM,zM,UM,GM,QM,U3=v(()=>{_3();I3=C=>()=>C;z3=(function C(H){var V=sC(H);function L(M,r){var e=V((M=g2(M)).r,(r=g2(r)).r),t=V(M.g,r.g),i=V(M.b,r.b),o=z(M.opacity,r.opacity);return function(a){return M.r=e(a),M.g=t(a),M.b=i(a),M.opacity=o(a),M+""}}return L.gamma=C,L})(1);NM=F4(lC),$M=F4(vC);N3=/[-+]?(?:\d+\.?\d*|\.?\d+)(?:[eE][-+]?\d+)?/g,D3=new RegExp(N3.source,"g");b4=180/Math.PI,$3={translateX:0,translateY:0,rotate:0,skewX:0,scaleX:1,scaleY:1};D4=_4(cC,"px, ","px)","deg)"),N4=_4(SC,", ",")",")"),hC=1e-12;$4=(function C(H,V,L){function M(r,e){var t=r[0],i=r[1],o=r[2],a=e[0],A=e[1],p=e[2],d=a-t,l=A-i,h=d*d+l*l,f,x;if(h<hC)x=Math.log(p/o)/H,f=function(b){return[t+b*d,i+b*l,o*Math.exp(H*b*x)]};else{var k=Math.sqrt(h),P=(p*p-o*o+L*h)/(2*o*V*k),g=(p*p-o*o-L*h)/(2*p*V*k),_=Math.log(Math.sqrt(P*P+1)-P),u=Math.log(Math.sqrt(g*g+1)-g);x=(u-_)/H,f=function(b){var I=b*x,K=P4(_),a1=o/(V*k)*(K*OC(H*I+_)-fC(_));return[t+a1*d,i+a1*l,o*K/P4(H*I+_)]}}return f.duration=Math.abs(x)*1e3*H/Math.SQRT2,f}return M.rho=function(r){var e=Math.max(.001,+r),t=e*e,i=t*t;return C(e,t,i)},M})(Math.SQRT2,2,4);IM=I4(W3),WM=I4(z);zM=W4(W3),UM=W4(z);GM=z4(W3),QM=z4(z)});function F5(){return z1||(Q4(gC),z1=b2.now()+T5)}function gC(){z1=0}function B5(){this._call=this._time=this._next=null}function Q3(C,H,V){var L=new B5;return L.restart(C,H,V),L}function yC(){F5(),++M2;for(var C=b5,H;C;)(H=z1-C._time)>=0&&C._call.call(void 0,H),C=C._next;--M2}function U4(){z1=(P5=b2.now())+T5,M2=w2=0;try{yC()}finally{M2=0,kC(),z1=0}}function wC(){var C=b2.now(),H=C-P5;H>G4&&(T5-=H,P5=C)}function kC(){for(var C,H=b5,V,L=1/0;H;)H._call?(L>H._time&&(L=H._time),C=H,H=H._next):(V=H._next,H._next=null,H=C?C._next=V:b5=V);k2=C,G3(L)}function G3(C){if(!M2){w2&&(w2=clearTimeout(w2));var H=C-z1;H>24?(C<1/0&&(w2=setTimeout(U4,Math.ceil(C-b2.now()-T5)+1)),y2&&(y2=clearInterval(y2))):(y2||(P5=b2.now(),y2=setInterval(wC,G4)),M2=1,Q4(U4))}}function q3(C,H,V){var L=new B5;return H=H==null?0:+H,L.restart(M=>{L.stop(),C(M+H)},H,V),L}var M2,w2,y2,G4,b5,k2,P5,z1,T5,b2,Q4,q4=v(()=>{M2=0,w2=0,y2=0,G4=1e3,P5=0,z1=0,T5=0,b2=typeof performance=="object"&&performance.now?performance:Date,Q4=typeof window=="object"&&window.requestAnimationFrame?window.requestAnimationFrame.bind(window):function(C){setTimeout(C,17)};B5.prototype=Q3.prototype={constructor:B5,restart:function(C,H,V){if(typeof C!="function")throw new TypeError("callback is not a function");V=(V==null?F5():+V)+(H==null?0:+H),!this._next&&k2!==this&&(k2?k2._next=this:b5=this,k2=this),this._call=C,this._time=V,G3()},stop:function(){this._call&&(this._call=null,this._time=1/0,G3())}}});function X4(C){return((C*=2)<=1?C*C*C:(C-=2)*C*C+2)/2}function R5(C){return(Math.pow(2,-10*C)-.0009765625)*1.0009775171065494}var K3,XM,YM,jM,bC,JM,K4,Cr,Hr,Vr,Lr,Mr,rr,er,tr,ir,X3,or,ar,Ar,r2,Y3,j3,nr,dr,pr,Y4=v(()=>{K3=3,XM=(function C(H){H=+H;function V(L){return Math.pow(L,H)}return V.exponent=C,V})(K3),YM=(function C(H){H=+H;function V(L){return 1-Math.pow(1-L,H)}return V.exponent=C,V})(K3),jM=(function C(H){H=+H;function V(L){return((L*=2)<=1?Math.pow(L,H):2-Math.pow(2-L,H))/2}return V.exponent=C,V})(K3),bC=Math.PI,JM=bC/2;K4=4/11,Cr=6/11,Hr=8/11,Vr=3/4,Lr=9/11,Mr=10/11,rr=15/16,er=21/22,tr=63/64,ir=1/K4/K4,X3=1.70158,or=(function C(H){H=+H;function V(L){return(L=+L)*L*(H*(L-1)+L)}return V.overshoot=C,V})(X3),ar=(function C(H){H=+H;function V(L){return--L*L*((L+1)*H+L)+1}return V.overshoot=C,V})(X3),Ar=(function C(H){H=+H;function V(L){return((L*=2)<1?L*L*((H+1)*L-H):(L-=2)*L*((H+1)*L+H)+2)/2}return V.overshoot=C,V})(X3),r2=2*Math.PI,Y3=1,j3=.3,nr=(function C(H,V){var L=Math.asin(1/(H=Math.max(1,H)))*(V/=r2);function M(r){return H*R5(- --r)*Math.sin((L-r)/V)}return M.amplitude=function(r){return C(r,V*r2)},M.period=function(r){return C(H,r)},M})(Y3,j3),dr=(function C(H,V){var L=Math.asin(1/(H=Math.max(1,H)))*(V/=r2);function M(r){return 1-H*R5(r=+r)*Math.sin((r+L)/V)}return M.amplitude=function(r){return C(r,V*r2)},M.period=function(r){return C(H,r)},M})(Y3,j3),pr=(function C(H,V){var L=Math.asin(1/(H=Math.max(1,H)))*(V/=r2);function M(r){return((r=r*2-1)<0?H*R5(-r)*Math.sin((L-r)/V):2-H*R5(r)*Math.sin((L+r)/V))/2}return M.amplitude=function(r){return C(r,V*r2)},M.period=function(r){return C(H,r)},M})(Y3,j3)});function D5(C,H,V,L,M,r){var e=C.__transition;if(!e)C.__transition={};else if(V in e)return;TC(C,V,{name:H,index:L,group:M,on:PC,tween:BC,time:r.time,delay:r.delay,duration:r.duration,ease:r.ease,timer:null,state:C9})}function H0(C,H){var V=L1(C,H);if(V.state>C9)throw new Error("too late; already scheduled");return V}function o1(C,H){var V=L1(C,H);if(V.state>E5)throw new Error("too late; already running");return V}function L1(C,H){var V=C.__transition;if(!V||!(V=V[H]))throw new Error("transition not found");return V}function TC(C,H,V){var L=C.__transition,M;L[H]=V,V.timer=Q3(r,0,V.time);function r(o){V.state=j4,V.timer.restart(e,V.delay,V.time),V.delay<=o&&e(o-V.delay)}function e(o){var a,A,p,d;if(V.state!==j4)return i();for(a in L)if(d=L[a],d.name===V.name){if(d.state===E5)return q3(e);d.state===J4?(d.state=_5,d.timer.stop(),d.on.call("interrupt",C,C.__data__,d.index,d.group),delete L[a]):+a<H&&(d.state=_5,d.timer.stop(),d.on.call("cancel",C,C.__data__,d.index,d.group),delete L[a])}if(q3(function(){V.state===E5&&(V.state=J4,V.timer.restart(t,V.delay,V.time),t(o))}),V.state=J3,V.on.call("start",C,C.__data__,V.index,V.group),V.state===J3){for(V.state=E5,M=new Array(p=V.tween.length),a=0,A=-1;a<p;++a)(d=V.tween[a].value.call(C,C.__data__,V.index,V.group))&&(M[++A]=d);M.length=A+1}}function t(o){for(var a=o<V.duration?V.ease.call(null,o/V.duration):(V.timer.restart(i),V.state=C0,1),A=-1,p=M.length;++A<p;)M[A].call(C,a);V.state===C0&&(V.on.call("end",C,C.__data__,V.index,V.group),i())}function i(){V.state=_5,V.timer.stop(),delete L[H];for(var o in L)return;delete C.__transition}}function P2(C,H){var V=C.__transition,L,M,r=!0,e;if(V){H=H==null?null:H+"";for(e in V){if((L=V[e]).name!==H){r=!1;continue}M=L.state>J3&&L.state<C0,L.state=_5,L.timer.stop(),L.on.call(M?"interrupt":"cancel",C,C.__data__,L.index,L.group),delete V[e]}r&&delete C.__transition}}function FC(C){return this.each(function(){P2(this,C)})}function RC(C,H){var V,L;return function(){var M=o1(this,C),r=M.tween;if(r!==V){L=V=r;for(var e=0,t=L.length;e<t;++e)if(L[e].name===H){L=L.slice(),L.splice(e,1);break}}M.tween=L}}function EC(C,H,V){var L,M;if(typeof V!="function")throw new Error;return function(){var r=o1(this,C),e=r.tween;if(e!==L){M=(L=e).slice();for(var t={name:H,value:V},i=0,o=M.length;i<o;++i)if(M[i].name===H){M[i]=t;break}i===o&&M.push(t)}r.tween=M}}function _C(C,H){var V=this._id;if(C+="",arguments.length<2){for(var L=L1(this.node(),V).tween,M=0,r=L.length,e;M<r;++M)if((e=L[M]).name===C)return e.value;return null}return this.each((H==null?RC:EC)(V,C,H))}function V0(C,H,V){var L=C._id;return C.each(function(){var M=o1(this,L);(M.value||(M.value={}))[H]=V.apply(this,arguments)}),function(M){return L1(M,L).value[H]}}function H9(C,H){var V;return(typeof H=="number"?s1:H instanceof W1?z3:(V=W1(H))?(H=V,z3):R4)(C,H)}function DC(C){return function(){this.removeAttribute(C)}}function NC(C){return function(){this.removeAttributeNS(C.space,C.local)}}function $C(C,H,V){var L,M=V+"",r;return function(){var e=this.getAttribute(C);return e===M?null:e===L?r:r=H(L=e,V)}}function IC(C,H,V){var L,M=V+"",r;return function(){var e=this.getAttributeNS(C.space,C.local);return e===M?null:e===L?r:r=H(L=e,V)}}function WC(C,H,V){var L,M,r;return function(){var e,t=V(this),i;return t==null?void this.removeAttribute(C):(e=this.getAttribute(C),i=t+"",e===i?null:e===L&&i===M?r:(M=i,r=H(L=e,t)))}}function zC(C,H,V){var L,M,r;return function(){var e,t=V(this),i;return t==null?void this.removeAttributeNS(C.space,C.local):(e=this.getAttributeNS(C.space,C.local),i=t+"",e===i?null:e===L&&i===M?r:(M=i,r=H(L=e,t)))}}function UC(C,H){var V=Z2(C),L=V==="transform"?N4:H9;return this.attrTween(C,typeof H=="function"?(V.local?zC:WC)(V,L,V0(this,"attr."+C,H)):H==null?(V.local?NC:DC)(V):(V.local?IC:$C)(V,L,H))}function GC(C,H){return function(V){this.setAttribute(C,H.call(this,V))}}function QC(C,H){return function(V){this.setAttributeNS(C.space,C.local,H.call(this,V))}}function qC(C,H){var V,L;function M(){var r=H.apply(this,arguments);return r!==L&&(V=(L=r)&&QC(C,r)),V}return M._value=H,M}function KC(C,H){var V,L;function M(){var r=H.apply(this,arguments);return r!==L&&(V=(L=r)&&GC(C,r)),V}return M._value=H,M}function XC(C,H){var V="attr."+C;if(arguments.length<2)return(V=this.tween(V))&&V._value;if(H==null)return this.tween(V,null);if(typeof H!="function")throw new Error;var L=Z2(C);return this.tween(V,(L.local?qC:KC)(L,H))}function YC(C,H){return function(){H0(this,C).delay=+H.apply(this,arguments)}}function jC(C,H){return H=+H,function(){H0(this,C).delay=H}}function JC(C){var H=this._id;return arguments.length?this.each((typeof C=="function"?YC:jC)(H,C)):L1(this.node(),H).delay}function CH(C,H){return function(){o1(this,C).duration=+H.apply(this,arguments)}}function HH(C,H){return H=+H,function(){o1(this,C).duration=H}}function VH(C){var H=this._id;return arguments.length?this.each((typeof C=="function"?CH:HH)(H,C)):L1(this.node(),H).duration}function LH(C,H){if(typeof H!="function")throw new Error;return function(){o1(this,C).ease=H}}function MH(C){var H=this._id;return arguments.length?this.each(LH(H,C)):L1(this.node(),H).ease}function rH(C,H){return function(){var V=H.apply(this,arguments);if(typeof V!="function")throw new Error;o1(this,C).ease=V}}function eH(C){if(typeof C!="function")throw new Error;return this.each(rH(this._id,C))}function tH(C){typeof C!="function"&&(C=f3(C));for(var H=this._groups,V=H.length,L=new Array(V),M=0;M<V;++M)for(var r=H[M],e=r.length,t=L[M]=[],i,o=0;o<e;++o)(i=r[o])&&C.call(i,i.__data__,o,r)&&t.push(i);return new Z1(L,this._parents,this._name,this._id)}function iH(C){if(C._id!==this._id)throw new Error;for(var H=this._groups,V=C._groups,L=H.length,M=V.length,r=Math.min(L,M),e=new Array(L),t=0;t<r;++t)for(var i=H[t],o=V[t],a=i.length,A=e[t]=new Array(a),p,d=0;d<a;++d)(p=i[d]||o[d])&&(A[d]=p);for(;t<L;++t)e[t]=H[t];return new Z1(e,this._parents,this._name,this._id)}function oH(C){return(C+"").trim().split(/^|\s+/).every(function(H){var V=H.indexOf(".");return V>=0&&(H=H.slice(0,V)),!H||H==="start"})}function aH(C,H,V){var L,M,r=oH(H)?H0:o1;return function(){var e=r(this,C),t=e.on;t!==L&&(M=(L=t).copy()).on(H,V),e.on=M}}function AH(C,H){var V=this._id;return arguments.length<2?L1(this.node(),V).on.on(C):this.each(aH(V,C,H))}function nH(C){return function(){var H=this.parentNode;for(var V in this.__transition)if(+V!==C)return;H&&H.removeChild(this)}}function dH(){return this.on("end.remove",nH(this._id))}function pH(C){var H=this._name,V=this._id;typeof C!="function"&&(C=u5(C));for(var L=this._groups,M=L.length,r=new Array(M),e=0;e<M;++e)for(var t=L[e],i=t.length,o=r[e]=new Array(i),a,A,p=0;p<i;++p)(a=t[p])&&(A=C.call(a,a.__data__,p,t))&&("__data__"in a&&(A.__data__=a.__data__),o[p]=A,D5(o[p],H,V,p,o,L1(a,V)));return new Z1(r,this._parents,H,V)}function mH(C){var H=this._name,V=this._id;typeof C!="function"&&(C=h3(C));for(var L=this._groups,M=L.length,r=[],e=[],t=0;t<M;++t)for(var i=L[t],o=i.length,a,A=0;A<o;++A)if(a=i[A]){for(var p=C.call(a,a.__data__,A,i),d,l=L1(a,V),h=0,f=p.length;h<f;++h)(d=p[h])&&D5(d,H,V,h,p,l);r.push(p),e.push(a)}return new Z1(r,e,H,V)}function vH(){return new lH(this._groups,this._parents)}function xH(C,H){var V,L,M;return function(){var r=E1(this,C),e=(this.style.removeProperty(C),E1(this,C));return r===e?null:r===V&&e===L?M:M=H(V=r,L=e)}}function V9(C){return function(){this.style.removeProperty(C)}}function sH(C,H,V){var L,M=V+"",r;return function(){var e=E1(this,C);return e===M?null:e===L?r:r=H(L=e,V)}}function uH(C,H,V){var L,M,r;return function(){var e=E1(this,C),t=V(this),i=t+"";return t==null&&(i=t=(this.style.removeProperty(C),E1(this,C))),e===i?null:e===L&&i===M?r:(M=i,r=H(L=e,t))}}function ZH(C,H){var V,L,M,r="style."+H,e="end."+r,t;return function(){var i=o1(this,C),o=i.on,a=i.value[r]==null?t||(t=V9(H)):void 0;(o!==V||M!==a)&&(L=(V=o).copy()).on(e,M=a),i.on=L}}function cH(C,H,V){var L=(C+="")=="transform"?D4:H9;return H==null?this.styleTween(C,xH(C,L)).on("end.style."+C,V9(C)):typeof H=="function"?this.styleTween(C,uH(C,L,V0(this,"style."+C,H))).each(ZH(this._id,C)):this.styleTween(C,sH(C,L,H),V).on("end.style."+C,null)}function SH(C,H,V){return function(L){this.style.setProperty(C,H.call(this,L),V)}}function hH(C,H,V){var L,M;function r(){var e=H.apply(this,arguments);return e!==M&&(L=(M=e)&&SH(C,e,V)),L}return r._value=H,r}function fH(C,H,V){var L="style."+(C+="");if(arguments.length<2)return(L=this.tween(L))&&L._value;if(H==null)return this.tween(L,null);if(typeof H!="function")throw new Error;return this.tween(L,hH(C,H,V??""))}function OH(C){return function(){this.textContent=C}}function gH(C){return function(){var H=C(this);this.textContent=H??""}}function yH(C){return this.tween("text",typeof C=="function"?gH(V0(this,"text",C)):OH(C==null?"":C+""))}function wH(C){return function(H){this.textContent=C.call(this,H)}}function kH(C){var H,V;function L(){var M=C.apply(this,arguments);return M!==V&&(H=(V=M)&&wH(M)),H}return L._value=C,L}function bH(C){var H="text";if(arguments.length<1)return(H=this.tween(H))&&H._value;if(C==null)return this.tween(H,null);if(typeof C!="function")throw new Error;return this.tween(H,kH(C))}function PH(){for(var C=this._name,H=this._id,V=L9(),L=this._groups,M=L.length,r=0;r<M;++r)for(var e=L[r],t=e.length,i,o=0;o<t;++o)if(i=e[o]){var a=L1(i,H);D5(i,C,V,o,e,{time:a.time+a.delay+a.duration,delay:0,duration:a.duration,ease:a.ease})}return new Z1(L,this._parents,C,V)}function BH(){var C,H,V=this,L=V._id,M=V.size();return new Promise(function(r,e){var t={value:e},i={value:function(){--M===0&&r()}};V.each(function(){var o=o1(this,L),a=o.on;a!==C&&(H=(C=a).copy(),H._.cancel.push(t),H._.interrupt.push(t),H._.end.push(i)),o.on=H}),M===0&&r()})}function Z1(C,H,V,L){this._groups=C,this._parents=H,this._name=V,this._id=L}function FH(C){return _1().transition(C)}function L9(){return++TH}function EH(C,H){for(var V;!(V=C.__transition)||!(V=V[H]);)if(!(C=C.parentNode))throw new Error(`transition ${H} not found`);return V}function _H(C){var H,V;C instanceof Z1?(H=C._id,C=C._name):(H=L9(),(V=RH).time=F5(),C=C==null?null:C+"");for(var L=this._groups,M=L.length,r=0;r<M;++r)for(var e=L[r],t=e.length,i,o=0;o<t;++o)(i=e[o])&&D5(i,C,H,o,e,V||EH(i,H));return new Z1(L,this._parents,C,H)}var PC,BC,C9,j4,J3,E5,J4,C0,_5,lH,TH,u1,RH,M9=v(()=>{c2();g3();q4();U3();_3();Y4();PC=S2("start","end","cancel","interrupt"),BC=[],C9=0,j4=1,J3=2,E5=3,J4=4,C0=5,_5=6;lH=_1.prototype.constructor;TH=0;u1=_1.prototype;Z1.prototype=FH.prototype={constructor:Z1,select:pH,selectAll:mH,selectChild:u1.selectChild,selectChildren:u1.selectChildren,filter:tH,merge:iH,selection:vH,transition:PH,call:u1.call,nodes:u1.nodes,node:u1.node,size:u1.size,empty:u1.empty,each:u1.each,on:AH,attr:UC,attrTween:XC,style:cH,styleTween:fH,text:yH,textTween:bH,remove:dH,tween:_C,delay:JC,duration:VH,ease:MH,easeVarying:eH,end:BH,[Symbol.iterator]:u1[Symbol.iterator]};RH={time:null,delay:0,duration:250,ease:X4};_1.prototype.interrupt=FC;_1.prototype.transition=_H});function DH(C,{sourceEvent:H,target:V,transform:L,dispatch:M}){Object.defineProperties(this,{type:{value:C,enumerable:!0,configurable:!0},sourceEvent:{value:H,enumerable:!0,configurable:!0},target:{value:V,enumerable:!0,configurable:!0},transform:{value:L,enumerable:!0,configurable:!0},_:{value:M}})}function c1(C,H,V){this.k=C,this.x=H,this.y=V}function NH(C){for(;!C.__zoom;)if(!(C=C.parentNode))return e2;return C.__zoom}function L0(C){C.stopImmediatePropagation()}function B2(C){C.preventDefault(),C.stopImmediatePropagation()}function $H(C){return(!C.ctrlKey||C.type==="wheel")&&!C.button}function IH(){var C=this;return C instanceof SVGElement?(C=C.ownerSVGElement||C,C.hasAttribute("viewBox")?(C=C.viewBox.baseVal,[[C.x,C.y],[C.x+C.width,C.y+C.height]]):[[0,0],[C.width.baseVal.value,C.height.baseVal.value]]):[[0,0],[C.clientWidth,C.clientHeight]]}function r9(){return this.__zoom||e2}function WH(C){return-C.deltaY*(C.deltaMode===1?.05:C.deltaMode?1:.002)*(C.ctrlKey?10:1)}function zH(){return navigator.maxTouchPoints||"ontouchstart"in this}function UH(C,H,V){var L=C.invertX(H[0][0])-V[0][0],M=C.invertX(H[1][0])-V[1][0],r=C.invertY(H[0][1])-V[0][1],e=C.invertY(H[1][1])-V[1][1];return C.translate(M>L?(L+M)/2:Math.min(0,L)||Math.max(0,M),e>r?(r+e)/2:Math.min(0,r)||Math.max(0,e))}function e9(){var C=$H,H=IH,V=UH,L=WH,M=zH,r=[0,1/0],e=[[-1/0,-1/0],[1/0,1/0]],t=250,i=$4,o=S2("start","zoom","end"),a,A,p,d=500,l=150,h=0,f=10;function x(n){n.property("__zoom",r9).on("wheel.zoom",I,{passive:!1}).on("mousedown.zoom",K).on("dblclick.zoom",a1).filter(M).on("touchstart.zoom",M1).on("touchmove.zoom",T2).on("touchend.zoom touchcancel.zoom",U1).style("-webkit-tap-highlight-color","rgba(0,0,0,0)")}x.transform=function(n,s,m,Z){var O=n.selection?n.selection():n;O.property("__zoom",r9),n!==O?_(n,s,m,Z):O.interrupt().each(function(){u(this,arguments).event(Z).start().zoom(null,typeof s=="function"?s.apply(this,arguments):s).end()})},x.scaleBy=function(n,s,m,Z){x.scaleTo(n,function(){var O=this.__zoom.k,y=typeof s=="function"?s.apply(this,arguments):s;return O*y},m,Z)},x.scaleTo=function(n,s,m,Z){x.transform(n,function(){var O=H.apply(this,arguments),y=this.__zoom,w=m==null?g(O):typeof m=="function"?m.apply(this,arguments):m,T=y.invert(w),R=typeof s=="function"?s.apply(this,arguments):s;return V(P(k(y,R),w,T),O,e)},m,Z)},x.translateBy=function(n,s,m,Z){x.transform(n,function(){return V(this.__zoom.translate(typeof s=="function"?s.apply(this,arguments):s,typeof m=="function"?m.apply(this,arguments):m),H.apply(this,arguments),e)},null,Z)},x.translateTo=function(n,s,m,Z,O){x.transform(n,function(){var y=H.apply(this,arguments),w=this.__zoom,T=Z==null?g(y):typeof Z=="function"?Z.apply(this,arguments):Z;return V(e2.translate(T[0],T[1]).scale(w.k).translate(typeof s=="function"?-s.apply(this,arguments):-s,typeof m=="function"?-m.apply(this,arguments):-m),y,e)},Z,O)};function k(n,s){return s=Math.max(r[0],Math.min(r[1],s)),s===n.k?n:new c1(s,n.x,n.y)}function P(n,s,m){var Z=s[0]-m[0]*n.k,O=s[1]-m[1]*n.k;return Z===n.x&&O===n.y?n:new c1(n.k,Z,O)}function g(n){return[(+n[0][0]+ +n[1][0])/2,(+n[0][1]+ +n[1][1])/2]}function _(n,s,m,Z){n.on("start.zoom",function(){u(this,arguments).event(Z).start()}).on("interrupt.zoom end.zoom",function(){u(this,arguments).event(Z).end()}).tween("zoom",function(){var O=this,y=arguments,w=u(O,y).event(Z),T=H.apply(O,y),R=m==null?g(T):typeof m=="function"?m.apply(O,y):m,r1=Math.max(T[1][0]-T[0][0],T[1][1]-T[0][1]),N=O.__zoom,X=typeof s=="function"?s.apply(O,y):s,A1=i(N.invert(R).concat(r1/N.k),X.invert(R).concat(r1/X.k));return function(Y){if(Y===1)Y=X;else{var n1=A1(Y),G5=r1/n1[2];Y=new c1(G5,R[0]-n1[0]*G5,R[1]-n1[1]*G5)}w.zoom(null,Y)}})}function u(n,s,m){return!m&&n.__zooming||new b(n,s)}function b(n,s){this.that=n,this.args=s,this.active=0,this.sourceEvent=null,this.extent=H.apply(n,s),this.taps=0}b.prototype={event:function(n){return n&&(this.sourceEvent=n),this},start:function(){return++this.active===1&&(this.that.__zooming=this,this.emit("start")),this},zoom:function(n,s){return this.mouse&&n!=="mouse"&&(this.mouse[1]=s.invert(this.mouse[0])),this.touch0&&n!=="touch"&&(this.touch0[1]=s.invert(this.touch0[0])),this.touch1&&n!=="touch"&&(this.touch1[1]=s.invert(this.touch1[0])),this.that.__zoom=s,this.emit("zoom"),this},end:function(){return--this.active===0&&(delete this.that.__zooming,this.emit("end")),this},emit:function(n){var s=H1(this.that).datum();o.call(n,this.that,new DH(n,{sourceEvent:this.sourceEvent,target:x,transform:this.that.__zoom,dispatch:o}),s)}};function I(n,...s){if(!C.apply(this,arguments))return;var m=u(this,s).event(n),Z=this.__zoom,O=Math.max(r[0],Math.min(r[1],Z.k*Math.pow(2,L.apply(this,arguments)))),y=v1(n);if(m.wheel)(m.mouse[0][0]!==y[0]||m.mouse[0][1]!==y[1])&&(m.mouse[1]=Z.invert(m.mouse[0]=y)),clearTimeout(m.wheel);else{if(Z.k===O)return;m.mouse=[y,Z.invert(y)],P2(this),m.start()}B2(n),m.wheel=setTimeout(w,l),m.zoom("mouse",V(P(k(Z,O),m.mouse[0],m.mouse[1]),m.extent,e));function w(){m.wheel=null,m.end()}}function K(n,...s){if(p||!C.apply(this,arguments))return;var m=n.currentTarget,Z=u(this,s,!0).event(n),O=H1(n.view).on("mousemove.zoom",R,!0).on("mouseup.zoom",r1,!0),y=v1(n,m),w=n.clientX,T=n.clientY;r4(n.view),L0(n),Z.mouse=[y,this.__zoom.invert(y)],P2(this),Z.start();function R(N){if(B2(N),!Z.moved){var X=N.clientX-w,A1=N.clientY-T;Z.moved=X*X+A1*A1>h}Z.event(N).zoom("mouse",V(P(Z.that.__zoom,Z.mouse[0]=v1(N,m),Z.mouse[1]),Z.extent,e))}function r1(N){O.on("mousemove.zoom mouseup.zoom",null),e4(N.view,Z.moved),B2(N),Z.event(N).end()}}function a1(n,...s){if(C.apply(this,arguments)){var m=this.__zoom,Z=v1(n.changedTouches?n.changedTouches[0]:n,this),O=m.invert(Z),y=m.k*(n.shiftKey?.5:2),w=V(P(k(m,y),Z,O),H.apply(this,s),e);B2(n),t>0?H1(this).transition().duration(t).call(_,w,Z,n):H1(this).call(x.transform,w,Z,n)}}function M1(n,...s){if(C.apply(this,arguments)){var m=n.touches,Z=m.length,O=u(this,s,n.changedTouches.length===Z).event(n),y,w,T,R;for(L0(n),w=0;w<Z;++w)T=m[w],R=v1(T,this),R=[R,this.__zoom.invert(R),T.identifier],O.touch0?!O.touch1&&O.touch0[2]!==R[2]&&(O.touch1=R,O.taps=0):(O.touch0=R,y=!0,O.taps=1+!!a);a&&(a=clearTimeout(a)),y&&(O.taps<2&&(A=R[0],a=setTimeout(function(){a=null},d)),P2(this),O.start())}}function T2(n,...s){if(this.__zooming){var m=u(this,s).event(n),Z=n.changedTouches,O=Z.length,y,w,T,R;for(B2(n),y=0;y<O;++y)w=Z[y],T=v1(w,this),m.touch0&&m.touch0[2]===w.identifier?m.touch0[0]=T:m.touch1&&m.touch1[2]===w.identifier&&(m.touch1[0]=T);if(w=m.that.__zoom,m.touch1){var r1=m.touch0[0],N=m.touch0[1],X=m.touch1[0],A1=m.touch1[1],Y=(Y=X[0]-r1[0])*Y+(Y=X[1]-r1[1])*Y,n1=(n1=A1[0]-N[0])*n1+(n1=A1[1]-N[1])*n1;w=k(w,Math.sqrt(Y/n1)),T=[(r1[0]+X[0])/2,(r1[1]+X[1])/2],R=[(N[0]+A1[0])/2,(N[1]+A1[1])/2]}else if(m.touch0)T=m.touch0[0],R=m.touch0[1];else return;m.zoom("touch",V(P(w,T,R),m.extent,e))}}function U1(n,...s){if(this.__zooming){var m=u(this,s).event(n),Z=n.changedTouches,O=Z.length,y,w;for(L0(n),p&&clearTimeout(p),p=setTimeout(function(){p=null},d),y=0;y<O;++y)w=Z[y],m.touch0&&m.touch0[2]===w.identifier?delete m.touch0:m.touch1&&m.touch1[2]===w.identifier&&delete m.touch1;if(m.touch1&&!m.touch0&&(m.touch0=m.touch1,delete m.touch1),m.touch0)m.touch0[1]=this.__zoom.invert(m.touch0[0]);else if(m.end(),m.taps===2&&(w=v1(w,this),Math.hypot(A[0]-w[0],A[1]-w[1])<f)){var T=H1(this).on("dblclick.zoom");T&&T.apply(this,arguments)}}}return x.wheelDelta=function(n){return arguments.length?(L=typeof n=="function"?n:N5(+n),x):L},x.filter=function(n){return arguments.length?(C=typeof n=="function"?n:N5(!!n),x):C},x.touchable=function(n){return arguments.length?(M=typeof n=="function"?n:N5(!!n),x):M},x.extent=function(n){return arguments.length?(H=typeof n=="function"?n:N5([[+n[0][0],+n[0][1]],[+n[1][0],+n[1][1]]]),x):H},x.scaleExtent=function(n){return arguments.length?(r[0]=+n[0],r[1]=+n[1],x):[r[0],r[1]]},x.translateExtent=function(n){return arguments.length?(e[0][0]=+n[0][0],e[1][0]=+n[1][0],e[0][1]=+n[0][1],e[1][1]=+n[1][1],x):[[e[0][0],e[0][1]],[e[1][0],e[1][1]]]},x.constrain=function(n){return arguments.length?(V=n,x):V},x.duration=function(n){return arguments.length?(t=+n,x):t},x.interpolate=function(n){return arguments.length?(i=n,x):i},x.on=function(){var n=o.on.apply(o,arguments);return n===o?x:n},x.clickDistance=function(n){return arguments.length?(h=(n=+n)*n,x):Math.sqrt(h)},x.tapDistance=function(n){return arguments.length?(f=+n,x):f},x}var N5,e2,t9=v(()=>{g3();t4();U3();c2();M9();N5=C=>()=>C;c1.prototype={constructor:c1,scale:function(C){return C===1?this:new c1(this.k*C,this.x,this.y)},translate:function(C,H){return C===0&H===0?this:new c1(this.k,this.x+this.k*C,this.y+this.k*H)},apply:function(C){return[C[0]*this.k+this.x,C[1]*this.k+this.y]},applyX:function(C){return C*this.k+this.x},applyY:function(C){return C*this.k+this.y},invert:function(C){return[(C[0]-this.x)/this.k,(C[1]-this.y)/this.k]},invertX:function(C){return(C-this.x)/this.k},invertY:function(C){return(C-this.y)/this.k},rescaleX:function(C){return C.copy().domain(C.range().map(this.invertX,this).map(C.invert,C))},rescaleY:function(C){return C.copy().domain(C.range().map(this.invertY,this).map(C.invert,C))},toString:function(){return"translate("+this.x+","+this.y+") scale("+this.k+")"}};e2=new c1(1,0,0);NH.prototype=c1.prototype});var GH,QH,$5,i9=v(()=>{"use strict";c2();t9();$();GH=[.3,800],QH=6,$5=class{constructor(H,V){this.host=H;this.width=0;this.height=0;this.transform=e2;this.moved=!1;this.observer=new ResizeObserver(([H])=>{H?.contentRect.width&&this.resize(H.contentRect)});this.zoom=e9().scaleExtent(GH).clickDistance(QH).touchable(!0).extent(()=>[[0,0],[this.width,this.height]]).on("zoom",({transform:H,sourceEvent:V})=>{this.moved||=!!V,this.transform=H,this.host.requestUpdate()});this.padding_px=18;this.footer_px=0;this.attach=H=>{this.observer.disconnect(),H&&(this.stage=H1(H).property("__zoom",this.transform).call(this.zoom).on("dblclick.zoom",null),this.observer.observe(H))};H.addController(this),this.zoom.filter(V)}get scale(){return this.transform.k}get matrix(){return`scale(${this.scale} ${-this.scale})`}sheet(H){let{x:V,y:L}=this.transform,M=`translate:${Math.round(V)}px ${Math.round(L)}px`;return S`<div class="sheet" style=${M}>${this.width?H:c}</div>`}hostConnected(){this.stage&&this.observer.observe(this.stage.node())}hostDisconnected(){this.observer.disconnect()}toScreen([H,V]){return this.transform.apply([H,-V])}toMetres(H){let[V,L]=this.transform.invert(H);return[V,-L]}pointAt({clientX:H,clientY:V}){let L=this.stage?.node()?.getBoundingClientRect();return this.toMetres([H-(L?.left??0),V-(L?.top??0)])}get centre(){return this.toMetres([this.width/2,this.height/2])}place([H,V]){return`translate:${(H*this.scale).toFixed(1)}px ${(-V*this.scale).toFixed(1)}px`}fit(H=this.bounds){if(this.bounds=H,this.moved=!1,!H||!this.width)return;let[V,L,M,r]=H,e=this.height-this.footer_px,t=Math.min(Math.max(1,this.width-2*this.padding_px)/Math.max(1,M-V),Math.max(1,e-2*this.padding_px)/Math.max(1,r-L)),i=e2.translate(this.width/2,e/2).scale(t).translate(-(V+M)/2,(L+r)/2);this.stage&&this.zoom.transform(this.stage,i)}zoomBy(H){this.moved=!0,this.stage&&this.zoom.scaleBy(this.stage,H)}panBy([H,V]){this.moved=!0,this.stage&&this.zoom.translateBy(this.stage,-H,V)}reveal(H){let[V,L]=this.toScreen(H),M=(e,t)=>(Math.min(0,e-this.padding_px)+Math.max(0,e-t+this.padding_px))/this.scale,r=[M(V,this.width),-M(L,this.height)];r.some(Boolean)&&this.panBy(r)}resize({width:H,height:V}){this.width=H,this.height=V,this.moved||this.fit(),this.host.requestUpdate()}}});var qH,KH,XH,YH,I5,M0,E,o9=v(()=>{"use strict";V5();$();G2();e3();J0();M7();X2();H5();m2();r5();r3();x7();Z3();B7();g1();m3();F7();N7();m5();I7();G7();i9();qH=.5,KH=36,XH=18,YH=40,I5=(C,H,V)=>Math.min(V,Math.max(H,C)),M0=(C,H)=>C?.areas!==H?.areas||C?.floors!==H?.floors||C?.themes!==H?.themes,E=class extends Q{constructor(){super(...arguments);this.floorId="";this.people=[];this.nodes=[];this.pins=[];this.path=[];this.span_m=0;this.zoomable=!1;this.trails=!1;this.uncertainty=!1;this.tiles=!1;this.pickPoints=!1;this.pickNodes=!1;this.view=new $5(this,V=>this.pansOrZooms(V));this.image=new v5(this,this.view);this.crosshair=new a5(this.view,V=>{this.tapPoint(V)});this.walked=new x5(this);this.here=[];this.colours=new Map;this.drawnScale=0;this.onClick=V=>{this.crosshair.at=void 0,this.pickPoints&&this.tapPoint(this.view.pointAt(V))};this.onKey=V=>{if(V.target!==V.currentTarget)return;(this.pickPoints&&this.crosshair.press(V)||this.zoomable&&l7(this.view,V))&&V.preventDefault(),this.requestUpdate()}}get floor(){return v3(this.plan,this.floorId)}get avatarSize(){return Math.round(I5(this.view.scale*.9,26,42))}willUpdate(V){if(V.has("floorId")&&this.walked.clear(),this.view.footer_px=this.zoomable||this.heat?KH:0,["floorId","plan","tiles","span_m"].some(L=>V.has(L))){let L=this.tiles?void 0:s2(this.plan,this.floorId);this.bounds=L&&A7(L,this.span_m),(V.has("floorId")||!this.view.moved)&&this.view.fit(this.bounds)}V.size&&(this.colours=j2(this.people),this.here=this.people.filter(L=>d5(this.hass,this.plan,L)===this.floorId),this.trails&&this.walked.record(this.here))}render(){let{bounds:V,floor:L,view:M}=this,r=V?D7(this.here,L,M.scale,this.avatarSize*.85):[],e=this.here.filter(o=>!r.some(a=>a.person===o)),t=Object.values(this.hass.areas).filter(({area_id:o})=>j1(this.hass,this.plan,o)===this.floorId),i=W7(t,e).filter(({people:o})=>!V||o.length);return!V&&!i.length?S`<p class="empty">This floor has no areas yet.</p>`:S`${V?this.renderStage(V,r):c}
    ${i.length?z7(i,o=>this.renderPerson(o)):c}`}renderStage([V,L,M,r],e){let{floor:t,view:i}=this,o={zoomable:this.zoomable,moved:i.moved,picking:this.pickPoints,pictured:!!t.image,heated:!!this.heat,jumping:this.drawnScale!==i.scale};this.drawnScale=i.scale;let a=`--avatar-size:${this.avatarSize}px;--wall-width:${I5(i.scale/14,2,5)}px;
      --label-size:${I5(i.scale/3,11,14)}px`,A=I5((M-V+1)/(r-L+1),.7,3);return S`<div
      class="stage-frame"
      style="aspect-ratio:${A};padding-bottom:${i.footer_px}px"
    >
      <div
        class="stage ${F1(o)}"
        style=${a}
        role="group"
        aria-label="Map of ${p5(this.hass,this.floorId)}"
        tabindex=${this.zoomable||this.pickPoints?0:c}
        ${V7(i.attach)}
        @click=${this.onClick}
        @keydown=${this.onKey}
      >
        ${i.sheet(Y0(this.floorId,this.renderLayers(e)))}
      </div>
      ${this.heat?S7(this.heat):c}
      ${this.zoomable?v7(i,()=>{i.fit(this.bounds)}):c}
    </div>`}renderLayers(V){let{floor:L,hass:M,view:r}=this,t={points:[...V.map(({shown:o})=>o),...[...this.pins,...L.spots].map(C1)],radius_px:this.avatarSize/2+2},i=r.scale<XH?[]:w7(this.plan,this.floorId);return S`${this.image.render(M,L.image)}
      <svg>
        <g transform=${r.matrix}>
          ${L.rooms.map(o=>this.renderRoom(o))}${O7(L,this.heat)}
        </g>
      </svg>
      <svg class="moving" aria-hidden="true">
        <g transform=${r.matrix}>
          ${this.walked.render(this.colours)}
          <path class="route" d=${J1(this.path)} />
        </g>
      </svg>
      ${m1(this.uncertainty?V.filter(({person:o})=>o.radius_m):[],({person:o})=>o.id,o=>this.renderHalo(o))}
      ${y7(r,L)}
      ${L.rooms.map(o=>g7(r,o,M.areas[o.area_id??""]?.name??"",t))}
      ${i.map(o=>S`<div
            class="at mark stairs"
            title=${k7(M,o)}
            style=${r.place(C1(o.here))}
          >
            ${b7(M,o)}
          </div>`)}
      ${this.nodes.map(o=>this.renderNode(o))}
      ${this.pins.map(o=>this.renderPin(o))}
      ${m1(V,({person:o})=>o.id,({person:o,shown:a})=>this.renderPerson(o,a))}
      ${this.pickPoints?this.crosshair.render():c}`}renderRoom({area_id:V,polygon:L}){let M=this.here.some(r=>V&&r.area_id===V);return j`<path class="room ${F1({occupied:M})}" d=${u3(L)} />`}renderHalo({person:V,point:L}){let M=(V.radius_m??0)*this.view.scale/YH,r=`${this.view.place(L)};scale:${M.toFixed(2)}`;return S`<div
      class="at halo"
      style="${r};--person:${this.colours.get(V.id)}"
    ></div>`}renderPerson(V,L){let{id:M,name:r,area_id:e,confidence:t}=V,i=this.hass.areas[e??""]?.name,o={at:!!L,selected:this.selected===M,unsure:(t??1)<qH};return S`<button
      class="person ${F1(o)}"
      style="--person:${this.colours.get(M)};${L?this.view.place(L):""}"
      title=${L?c:r}
      aria-label=${i?`${r}, ${i}`:r}
      @click=${this.tapper("person-tap",M)}
    >
      ${J2(V)}<span class="caption">${r}</span>
    </button>`}renderNode(V){let L=this.floor.nodes[V.id];return L?S`<button
      class="at mark node ${F1({offline:!V.online,selected:this.selected===V.id})}"
      style=${this.view.place(C1(L))}
      title=${V.name}
      aria-label=${[V.name,V.online?V.label:"offline"].filter(Boolean).join(", ")}
      ?disabled=${!this.pickNodes}
      @click=${this.tapper("node-tap",V.id)}
    >
      ${P7(V)}
    </button>`:c}renderPin(V){let{id:L,state:M="todo",label:r=""}=V;return S`<button
      class="at mark pin ${M}"
      style=${this.view.place(C1(V))}
      aria-label="Pin ${r}${M==="done"?", done":""}"
      @click=${this.tapper("pin-tap",L)}
    >
      ${M==="done"?R1(z0):r}
    </button>`}tapper(V,L){return M=>{M.stopPropagation(),T1(this,V,{id:L})}}pansOrZooms(V){let{touches:L,ctrlKey:M,button:r}=V;return!this.zoomable||r?!1:this.view.moved||V.type==="mousedown"?!0:V.type==="wheel"?M:L.length>1}tapPoint(V){let[L,M]=V.map(e=>Math.round(e*100)/100),r=a7(this.floor,V)?.area_id??null;T1(this,"point-tap",{x:L,y:M,floor_id:this.floorId,area_id:r})}};E.styles=[$7,T7,C5,U7],B([F({attribute:!1,hasChanged:M0})],E.prototype,"hass",2),B([F({attribute:!1})],E.prototype,"plan",2),B([F({attribute:!1})],E.prototype,"floorId",2),B([F({attribute:!1})],E.prototype,"people",2),B([F({attribute:!1})],E.prototype,"nodes",2),B([F({attribute:!1})],E.prototype,"pins",2),B([F({attribute:!1})],E.prototype,"path",2),B([F({attribute:!1})],E.prototype,"heat",2),B([F({attribute:!1})],E.prototype,"selected",2),B([F({attribute:!1})],E.prototype,"span_m",2),B([F({type:Boolean})],E.prototype,"zoomable",2),B([F({type:Boolean})],E.prototype,"trails",2),B([F({type:Boolean})],E.prototype,"uncertainty",2),B([F({type:Boolean})],E.prototype,"tiles",2),B([F({type:Boolean,attribute:"pick-points"})],E.prototype,"pickPoints",2),B([F({type:Boolean,attribute:"pick-nodes"})],E.prototype,"pickNodes",2),E=B([X1("roomprint-map")],E)});var jH,W5,a9=v(()=>{"use strict";l3();jH={},W5=class extends Y1{constructor(H){super(H,()=>({type:"roomprint/subscribe"}))}get home(){return this.value?.home}get fixes(){return this.value?.fixes??jH}}});function A9(C,H,V){return JH(C,H,V).filter(({id:L})=>n9(H,L)||!H.devices.find(M=>M.id===L)?.person)}function JH(C,H,V){return H.devices.flatMap(L=>{let M=V[L.id];return M?[{...M,...CV(C,H,L)}]:[]})}function CV(C,H,V){let L=n9(H,V.id);if(!L)return{id:V.id,name:V.name,entity_id:V.entity_id};let M=C.states[L.id]?.attributes.entity_picture;return{id:V.id,name:L.name,picture:M,entity_id:L.id}}function n9(C,H){return C.people.find(V=>V.device_id===H)}var d9=v(()=>{"use strict"});function U5(C){for(let V of Object.keys(p9)){let L=C[V];if(L!=null){if(V in z5&&typeof L!="boolean")throw new Error(`${V} must be true or false`);if(!(V in z5)&&typeof L=="object")throw new Error(`${V} must be text`)}}let H=Object.entries(C).filter(([,V])=>V!=null);return{...z5,...Object.fromEntries(H)}}var z5,p9,m9,l9=v(()=>{"use strict";z5={floor_tabs:!1,tiles:!1,show_names:!0,show_trails:!0,show_uncertainty:!1,show_nodes:!1},p9={title:"Title",floor:"Floor",floor_tabs:"One floor at a time",tiles:"Tiles instead of the plan",show_names:"List who is home",show_trails:"Trails",show_uncertainty:"Uncertainty",show_nodes:"Nodes"};m9={schema:[{name:"title",selector:{text:{}}},{name:"floor",selector:{floor:{}}},{name:"",type:"grid",schema:Object.entries(z5).map(([C,H])=>({name:C,default:H,selector:{boolean:{}}}))}],computeLabel:({name:C})=>p9[C],computeHelper:({name:C})=>C==="floor"?"Leave empty to show every floor":void 0,assertConfig:U5}});var v9,x9=v(()=>{"use strict";$();v9=U`
  :host {
    display: block;
    height: 100%;
  }
  ha-card {
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    height: 100%;
    overflow: hidden;
  }
  :focus-visible {
    outline: 2px solid var(--primary-color);
  }
  h1 {
    margin: 0;
    padding: 14px 16px 0;
    font-size: var(--ha-card-header-font-size, 20px);
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  h2 {
    margin: 0 0 -8px;
    padding: 12px 16px 0;
    color: var(--secondary-text-color);
    font-size: 13px;
    font-weight: 500;
  }
  p {
    margin: 0;
    padding: 16px;
    color: var(--secondary-text-color);
  }
  roomprint-floor-tabs {
    flex: none;
    padding: 12px 12px 0;
  }
  .floors {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 270px), 1fr));
    grid-auto-rows: minmax(0, auto);
    min-height: 0;
    overflow-y: auto;
  }
  /* In a card of fixed height, floors scroll rather than shrink past reading. */
  .floors:has(h2) {
    grid-auto-rows: minmax(150px, auto);
  }
  section {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  roomprint-map {
    flex: 1 1 auto;
    max-height: 75vh;
  }
  .names {
    --avatar-size: 30px;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    max-height: 96px;
    padding: 4px 8px;
    overflow-y: auto;
    border-top: 1px solid var(--divider-color);
  }
  .names p {
    padding: 8px;
  }
  .names button {
    display: flex;
    align-items: center;
    gap: 10px;
    max-width: 100%;
    padding: 7px 14px 7px 10px;
    border: 0;
    border-radius: 12px;
    outline-offset: -2px;
    background: none;
    color: var(--primary-text-color);
    font: inherit;
    font-size: 13px;
    line-height: 16px;
    text-align: start;
    cursor: pointer;
  }
  .names button:hover {
    background: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
  }
  /* A fixed width, so that the list doesn't shuffle each time someone changes room. */
  .who,
  .who small {
    display: block;
    width: 96px;
    overflow: hidden;
    font-weight: 500;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .who small {
    color: var(--secondary-text-color);
    font-size: 12px;
    font-weight: 400;
  }
`});var s9={};c9(s9,{RoomprintCard:()=>S1});var HV,S1,u9=v(()=>{"use strict";$();G2();X2();r3();$0();o9();m5();H5();m2();a9();d9();l9();x9();HV=6,S1=class extends Q{constructor(){super(...arguments);this.config=U5({});this.feed=new W5(this);this.plan=new n5(this);this.shown=[];this.onFloor=({detail:V})=>{this.tab=V.id}}static getConfigForm(){return m9}static getStubConfig(){return{}}setConfig(V){this.config=U5(V)}getCardSize(){let V=this.config.floor??this.config.floor_tabs;return 1+HV*(V||!this.hass?1:s3(this.hass,this.plan.value).length)}getGridOptions(){return{columns:12,rows:"auto",min_columns:6,min_rows:4}}shouldUpdate(V){let L=V.get("hass"),{hass:M,feed:r,plan:e}=this,t=[r.home,r.fixes,r.error,e.value],i=t.every((o,a)=>o===this.shown[a]);return this.shown=t,!i||!L||V.size>1||M0(M,L)?!0:!!r.home?.people.some(({id:o})=>L.states[o]!==M?.states[o])}render(){let{title:V}=this.config;return S`<ha-card
      >${V?S`<h1>${V}</h1>`:c}${this.renderBody()}</ha-card
    >`}renderBody(){let{hass:V,config:L}=this,{home:M,fixes:r,error:e}=this.feed;if(e??M?.loaded===!1)return S`<p>Roomprint isn't running.</p>`;if(!V||!M||!this.plan.value)return S`<p>Loading…</p>`;if(L.floor&&!V.floors[L.floor])return S`<p>There is no floor "${L.floor}". Edit the card to choose another.</p>`;let t=A9(V,M,r),i=d=>t.filter(l=>d5(V,this.plan.value,l)===d),o=s3(V,this.plan.value).filter(({id:d})=>L.floor?d===L.floor:i(d).length||this.hasRooms(V,d)),a=L.floor_tabs&&o.length>1,A=o.find(({id:d})=>d===this.tab)??o[0],p=a&&A?[A]:o;return S`${a?S`<roomprint-floor-tabs
              .floors=${o}
              .value=${A?.id}
              .counts=${Object.fromEntries(o.map(({id:d})=>[d,i(d).length]))}
              @floor-change=${this.onFloor}
            ></roomprint-floor-tabs>`:c}
      <div class="floors">
        ${m1(p,({id:d})=>d,d=>this.renderFloor(d,t,p))}
      </div>
      ${L.show_names?this.renderNames(V,t,L.floor?i(L.floor):t):c}`}hasRooms(V,L){if(x3(this.plan.value,L))return!0;let M=Object.keys(V.areas).map(r=>j1(V,this.plan.value,r));return L?M.includes(L):!M.some(Boolean)}renderFloor({id:V,name:L},M,r){let{config:e}=this,t=r.map(i=>{let[o=0,,a=0]=s2(this.plan.value,i.id)??[];return a-o});return S`<section>
      ${r.length>1?S`<h2>${L}</h2>`:c}
      <roomprint-map
        .hass=${this.hass}
        .plan=${this.plan.value}
        .floorId=${V}
        .span_m=${Math.max(...t)}
        .people=${M}
        .nodes=${e.show_nodes?this.feed.home?.nodes:[]}
        ?tiles=${e.tiles}
        ?trails=${e.show_trails}
        ?uncertainty=${e.show_uncertainty}
        @person-tap=${({detail:i})=>{this.showMore(M.find(o=>o.id===i.id))}}
      ></roomprint-map>
    </section>`}renderNames(V,L,M){let r=j2(L),e=this.feed.home?.devices.length?`Nobody is ${this.config.floor?"on this floor":"home"}`:"No device is tracked yet",t=i=>S`<button
        style="--person:${r.get(i.id)}"
        title=${i.name}
        @click=${()=>{this.showMore(i)}}
      >
        ${J2(i)}
        <span class="who">
          ${i.name}<small>${V.areas[i.area_id??""]?.name??"Home"}</small>
        </span>
      </button>`;return S`<div class="names">
      ${M.length?m1(M,({id:i})=>i,t):S`<p>${e}</p>`}
    </div>`}showMore(V){V?.entity_id&&T1(this,"hass-more-info",{entityId:V.entity_id})}};S1.styles=[v9,C5],B([F({attribute:!1})],S1.prototype,"hass",2),B([M3()],S1.prototype,"config",2),B([M3()],S1.prototype,"tab",2),S1=B([X1("roomprint-card")],S1)});customElements.whenDefined("home-assistant").then(()=>Promise.resolve().then(()=>(u9(),s9)));var VV=window;(VV.customCards??=[]).push({type:"roomprint-card",name:"Roomprint",description:"Who is in which room, on your floor plan or on room tiles.",preview:!0});
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
lit-html/async-directive.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/ref.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/class-map.js:
lit-html/directives/guard.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
